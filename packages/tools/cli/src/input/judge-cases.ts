import { InputError, type JudgeFormat } from '@statespace/core';
import { counted } from '@statespace/text';

/** No format has a token anywhere near this long. */
const LONGEST_TOKEN = 1000;

/** Gathers a judge's tokens into cases as they arrive, and answers each case as it is completed. */
export class JudgeCases<S> {
  /** The answers not yet taken. */
  private output = '';
  private line = 1;
  private unfinishedToken = '';
  private tokens: string[] = [];
  private boards: S[] = [];
  private boardLine = 1;
  private answered = 0;
  private expected: number | undefined;

  constructor(private readonly format: JudgeFormat<S>) {
    this.expected = { one: 1, counted: undefined, 'until-end': Infinity }[format.cases];
  }

  feed(text: string): void {
    const pieces = (this.unfinishedToken + text).split(/(\s)/);
    this.unfinishedToken = pieces.pop()!;
    for (const piece of pieces) {
      if (piece === '\n') this.line++;
      else if (piece.trim() !== '') this.accept(piece);
    }
    if (this.unfinishedToken.length > LONGEST_TOKEN) this.accept(this.unfinishedToken);
  }

  end(): void {
    this.feed(' ');
    const { tokens, boards, answered, expected, boardLine } = this;
    if (tokens.length > 0) {
      const wanted = this.format.tokensPerBoard;
      throw new InputError(
        `the input ends after ${tokens.length} of a board's ${wanted} tokens`,
        boardLine,
      );
    }
    if (boards.length > 0) throw new InputError('the last start has no goal after it', boardLine);
    if (expected === undefined || (answered === 0 && expected > 0)) {
      throw new InputError('there is no case in the input');
    }
    if (answered < expected && expected < Infinity) {
      throw new InputError(
        `the input promises ${counted(expected, 'case')} and has ${answered}`,
        boardLine,
      );
    }
  }

  take(): string {
    const { output } = this;
    this.output = '';
    return output;
  }

  private accept(token: string): void {
    const { format, line } = this;
    if (token.length > LONGEST_TOKEN) throw new InputError('this is too long for a board', line);
    if (this.expected === undefined) {
      if (!/^\d+$/.test(token)) {
        throw new InputError(`expected the number of cases, found "${token}"`, line);
      }
      this.expected = Number(token);
      return;
    }
    if (this.answered === this.expected) {
      throw new InputError(
        `"${token}" follows the last of ${counted(this.expected, 'case')}`,
        line,
      );
    }
    if (this.tokens.length === 0) this.boardLine = line;
    if (this.tokens.push(token) < format.tokensPerBoard) return;
    try {
      this.boards.push(format.read(this.tokens.splice(0)));
      if (this.boards.length < format.boardsPerCase) return;
      this.output += format.answer(this.boards.splice(0), ++this.answered);
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, this.boardLine) : error;
    }
  }
}
