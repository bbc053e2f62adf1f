// All that passes between the page and a worker. States never do: the page sees only their faces.
import type { SearchEvent, SearchNode, Stats } from '@statespace/core';
import type { GraphEdge } from '@statespace/graph';
import type { Setup } from '../view/setup.js';

/** A node whose state has been drawn as text by its puzzle. */
export interface Card extends Omit<SearchNode<unknown>, 'state'> {
  readonly face: string;
}

export type Side = NonNullable<Card['side']>;
export type Status = 'waiting' | 'expanded' | 'dropped';

/** A node of the search tree. */
export interface Twig extends Card {
  readonly status: Status;
  readonly move?: string;
  /** How many children it has, drawn or not. */
  readonly children: number;
  /** An earlier pass of IDA* came this way too. */
  readonly repeated: boolean;
  /** It lies between the root and the node of interest. */
  readonly onPath: boolean;
}

/** One event of a step, with the words for it. */
export interface Beat extends Card {
  readonly type: SearchEvent<unknown, unknown>['type'];
  readonly move?: string;
  readonly sentence: string;
}

/** A layer of a breadth-first search, or a pass of a deepening one. */
export interface Band {
  /** The depth or the bound. */
  readonly level: number;
  readonly side?: Side;
  expanded: number;
  /** In a layer: the states that it holds. In a pass: the expansions that the last one made too. */
  other: number;
}

/** The search as it stood after some step. */
export interface Sample {
  readonly step: number;
  readonly f: number;
  readonly stored: number;
  readonly lowerBound: number;
}

export interface Solution {
  readonly faces: string[];
  readonly moves: string[];
  readonly cost: number;
}

export interface Ending {
  readonly headline: string;
  readonly detail: string;
  readonly solution?: Solution;
}

/** All that the page draws of a search after `step` expansions. Its size is bounded. */
export interface Frame {
  readonly step: number;
  readonly stats: Stats;
  readonly beats: Beat[];
  /** The front of the frontier, in order; for IDA*, the end of its path. */
  readonly frontier: Card[];
  /** How many are waiting, if they are few enough to have been counted. */
  readonly frontierSize?: number;
  /** For each side: the nodes around the latest one. Each prefix of a list is a tree. */
  readonly trees: Twig[][];
  readonly bands: Band[];
  readonly samples: Sample[];
  /** For a puzzle that is drawn as a map: the latest node at each place, by face. */
  readonly marks?: Map<string, Mark>;
  readonly ending?: Ending;
}

export interface Mark {
  readonly status: Status;
  readonly side?: Side;
  readonly g: number;
  readonly f: number;
  /** The face of its parent. */
  readonly from?: string;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface GraphDrawing {
  /** The nodes, placed between 0 and 1 on each axis. */
  readonly places: (Point & { name: string; h?: number; isGoal: boolean })[];
  readonly roads: readonly GraphEdge[];
}

/** What stays the same throughout a search. */
export interface Scene {
  readonly setup: Setup;
  readonly start: string;
  readonly graph?: GraphDrawing;
}

export interface Verdict {
  readonly ok: boolean;
  readonly summary: string;
  readonly findings: { title: string; severity: string; message: string; face?: string }[];
}

export interface Failure {
  /** Which part of the page holds the cause. */
  readonly source: 'instance' | 'search';
  readonly message: string;
  /** The line of the instance's text. */
  readonly line?: number;
}

export type Request =
  | { readonly type: 'open' | 'check'; readonly setup: Setup }
  | { readonly type: 'seek'; readonly step: number };

export type Reply =
  | { readonly type: 'scene'; readonly scene: Scene }
  /** `reaches` is the step that was asked for, once the frame is the answer to it. */
  | { readonly type: 'frame'; readonly frame: Frame; readonly reaches?: number }
  | { readonly type: 'length'; readonly steps: number }
  | { readonly type: 'verdict'; readonly verdict: Verdict }
  | { readonly type: 'failure'; readonly failure: Failure };

/** Replies carry the number of the setup that they are about, so that late ones can be ignored. */
export type Numbered<Message> = Message & { readonly job: number };
