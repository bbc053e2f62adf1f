// All that passes between the page and a worker. States never do: the page sees only the text
// that the puzzle draws for each, which is called its face.
import type { Picture, PuzzleOption, SearchNode, Stats } from '@statespace/core';
import type { Graph } from '@statespace/graph';
import type { EngineNotes, NarratedKind } from '@statespace/teach';
import type { Description } from '../view/engine-notes.js';
import type { RunSetup } from '../view/setup.js';

/** A node whose state has been drawn as text by its puzzle. */
export interface Card extends Omit<SearchNode<unknown>, 'state'> {
  readonly face: string;
}

export type Side = NonNullable<Card['side']>;
export type Status = 'waiting' | 'expanded' | 'dropped';

/** A node of the search tree. */
export interface TreeNodeView extends Card {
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
export interface NarratedEvent extends Card, NarratedKind {
  readonly move?: string;
  /** On `prune`: it is no new child, but a node that the search gives up. */
  readonly wasHeld?: true;
  readonly sentence: string;
  /** On `expand`: the sentence without a word of the runner-up, for a reader who is to guess it. */
  readonly sentenceForGuessing?: string;
}

/** A layer of a breadth-first search, or a pass of a deepening one. */
export interface Band {
  /** The depth or the bound. */
  readonly level: number;
  readonly side?: Side;
  expanded: number;
  /** In a layer: the states that it holds. In a pass: the expansions that the last one made too. */
  other: number;
  /** A layer that is still being filled, or was when the search ended. */
  isUnfinished?: boolean;
}

/** The search as it stood after some step. */
export interface Sample {
  readonly step: number;
  readonly f: number;
  readonly depth: number;
  readonly stored: number;
  /** `NaN` if the search can prove none. */
  readonly lowerBound: number;
  /** The cost of the best solution so far, or `Infinity`. */
  readonly best: number;
}

/** A solution that was better than all before it. */
export interface Improvement {
  readonly step: number;
  readonly cost: number;
  /** As in `14 moves, at cost 62`. */
  readonly size: string;
  /** Its moves, or the first of them. */
  readonly moves: string;
}

export interface Solution {
  readonly faces: string[];
  readonly moves: string[];
  readonly cost: number;
}

export interface EndingView {
  /** Follows "A" or "B" in a race. */
  readonly outcome: string;
  readonly headline: string;
  readonly detail: string;
  /** The answer, or the best that was found before a limit. */
  readonly solution?: Solution;
  readonly isCutShort?: true;
}

/** All that the page draws of a search after `step` expansions. Its size is bounded. */
export interface Frame {
  readonly step: number;
  readonly stats: Stats;
  /** The moves straight back to a parent, which `stats` leaves out. */
  readonly stepsBack: number;
  /** The events of the step so far. */
  readonly events: NarratedEvent[];
  /** The events for which that list had no room. They are only counted. */
  readonly unlisted: Pick<NarratedEvent, 'type' | 'fate' | 'side' | 'wasHeld'>[];
  /** The step has more events to come. */
  readonly isPartial: boolean;
  /** The front of the frontier, in order; for IDA*, the end of its path. */
  readonly frontier: Card[];
  /** How many are waiting, if they are few enough to have been counted. */
  readonly frontierSize?: number;
  /** For each side: the nodes around the latest one. Each prefix of a list is a tree. */
  readonly trees: TreeNodeView[][];
  readonly bands: Band[];
  /** The last is of this very moment. */
  readonly samples: Sample[];
  /** The latest comes first. */
  readonly improvements: Improvement[];
  /** For a puzzle that is drawn as a map: the node that counts at each place, by face. */
  readonly marks?: Map<string, Mark>;
  readonly ending?: EndingView;
  /** In a depth-first search that is shown line by line: every child of the state expanded. */
  readonly children?: Candidate[];
  readonly question?: Question;
}

/** A state that the reader may expect to be expanded next. */
export interface Candidate extends Pick<Card, 'face' | 'parent' | 'depth' | 'g' | 'h' | 'side'> {
  readonly move?: string;
  readonly f?: number;
}

export interface Question {
  /** In an order that gives nothing away. */
  readonly choices: (Candidate & { readonly isRight: boolean; readonly why: string })[];
  /** The answer ends the search. */
  readonly isLast: boolean;
}

export interface Mark {
  readonly status: Status;
  readonly side?: Side;
  readonly g: number;
  readonly f: number;
  /** The face of its parent. */
  readonly from?: string;
}

/** A graph with the estimates that the search is using. */
export type GraphMap = Pick<Graph, 'nodes' | 'edges' | 'start' | 'goals' | 'estimates'>;

/** What stays the same throughout a search. */
export interface Scene {
  readonly setup: RunSetup;
  readonly engine: EngineNotes;
  /** Whether its nodes have estimates. */
  readonly isGuided: boolean;
  /** It sends no events, so its frames have only the best solution and the lower bound. */
  readonly isUnobserved: boolean;
  /** The name of the heuristic in use, which the setup may have left to the puzzle. */
  readonly heuristic: string;
  readonly start: string;
  /** How faces are drawn. */
  readonly medium: Picture;
  /** What to say if the puzzle's `picture` is nearly one of ours. */
  readonly misspelling?: string;
  readonly graph?: GraphMap;
}

/** What a puzzle and an engine offer, and what it made of the text. */
export interface Contents {
  /** The description of an engine that is not built in. */
  readonly engine?: Description;
  readonly heuristics: string[];
  readonly options: Record<string, PuzzleOption>;
  /** A bare problem is its own instance. */
  readonly takesInstance: boolean;
  /** The names of the instances in the text. */
  readonly instances: string[];
  /** What the reader of the text said of it. */
  readonly remarks: string[];
  /** Instances made up on the spot. The first stands in where the text is empty. */
  readonly examples: { standIn?: string; shuffled?: string; random?: string };
}

export interface Verdict {
  readonly ok: boolean;
  readonly summary: string;
  /** How to draw the faces of the findings. An engine's are graphs, to be copied as text. */
  readonly medium?: Picture;
  readonly findings: { title: string; severity: string; message: string; face?: string }[];
}

/** A table that has to be filled before the search can begin. */
export interface Building {
  readonly table: string;
  /** From 0 to 1. */
  readonly done: number;
}

export interface Failure {
  /** Which part of the page holds the cause. */
  readonly source: 'instance' | 'search';
  readonly message: string;
  /** The option at fault, if it is not the instance's text. */
  readonly field?: string;
}

/** A moment of a search. */
export interface Target {
  readonly step: number;
  /** An event of that step, or the point at which to `ask` what comes next. Otherwise its end. */
  readonly eventIndex?: number | 'ask';
}

export type Request =
  | { readonly type: 'open' | 'check'; readonly setup: RunSetup }
  | { readonly type: 'seek'; readonly target: Target }
  | { readonly type: 'stop' };

export type Reply =
  | { readonly type: 'contents'; readonly contents: Contents }
  | { readonly type: 'building'; readonly building: Building }
  | { readonly type: 'scene'; readonly scene: Scene }
  /** `reaches` is what was asked for, once the frame is the answer to it. */
  | { readonly type: 'frame'; readonly frame: Frame; readonly reaches?: Target }
  | { readonly type: 'length'; readonly steps: number }
  | { readonly type: 'stopped' }
  | { readonly type: 'verdict'; readonly verdict: Verdict }
  | { readonly type: 'failure'; readonly failure: Failure };

/** Replies carry the number of the setup that they are about, so that late ones can be ignored. */
export type Numbered<Message> = Message & { readonly job: number };
