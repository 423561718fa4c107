// What the laptop sends. app/web/phone_view.cpp makes it, with every text translated.

/** A piece of text. `colour` names a CSS variable. */
export interface Run { text: string; colour: string; bold: boolean; small: boolean }
export interface Titled { title: string; detail: string }
export interface Person { name: string; brief: string; initials: string; fill: string }

export interface Button {
  id: string;
  label: string;
  /** For a screen reader, if the label is only a sign. */
  spoken: string;
  /** Small words under the label. */
  detail: string;
  isToggle: boolean;
  look: "ordinary" | "prominent" | "struck" | "chosen" | "red";
  enabled: boolean;
}

export interface Row {
  person: Person;
  isYou: boolean;
  isChosen: boolean;
  hasWon: boolean;
  /** The button that a tap on the row presses. */
  tap: string | null;
  about: string;
  caption: Run[];
  figure: Run[];
  outcome: Run[];
}

export interface Controls {
  tone: "calm" | "reminder" | "tricks" | "alarm";
  prompt: Titled;
  /** It changes when the buttons come to be about another player, round or phase. */
  target: string;
  trumps: Button[];
  calls: Button[];
  keypad: Button[];
  actions: Button[];
}

export interface Heading { cards: Titled; bids: Titled | null; trump: Run[]; trumpSpoken: string }
export interface SeatOffer { id: string; person: Person; isTaken: boolean }
export interface SheetRow { cards: string; trump: Run; isInPlay: boolean; cells: { mark: Run; total: string }[] }
export interface Sheet { standings: Row[]; players: Person[]; rows: SheetRow[]; legend: Run[][] }
export interface Rules { name: string; topics: Titled[] }

export interface Game {
  /** A game has a heading until it ends, and then an ending. */
  heading: Heading | null;
  ending: { headline: Titled; awards: Titled[] } | null;
  rows: Row[];
  controls: Controls;
  offers: SeatOffer[];
  /** The button that gives up this phone's seat, if it has one. */
  leave: string | null;
  /** Each of these comes only while its tab is open. */
  sheet: Sheet | null;
  rules: Rules | null;
}

export type Tab = "table" | "sheet" | "rules";
export type Trouble = "offline" | "ended" | "outOfDate" | "tapLost";
export type Words = Record<
  Tab | Trouble | "cards" | "scoreSheet" | "you" | "whoAreYou" | "justWatch" | "takeSeat" | "leaveSeat" | "noGame",
  string
>;

export interface View { version: number; language: string; title: string; words: Words; game: Game | null }
