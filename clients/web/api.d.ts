// The parts of the REST API's messages that the table reads. They are for the type checker
// alone, and are not served. proto/pinnacolo/v1/engine.proto says what each field means.

/** Those that the table keeps. */
interface Tokens {
  seat1?: string;
  seat2?: string;
  host?: string;
}

interface Bot {
  seat: number;
  level?: string;
  strength?: number;
}

/** The reply to any call that starts, shows or changes a game. */
interface Reply {
  game: GameView;
  events: GameEvent[];
  scoreDeltas: ScoreDelta[];
  /** From games:get alone. */
  expired?: boolean;
}

interface GameView {
  state: string;
  table: Table;
  hands: { seat: number; cards: string[]; lastDrawn: string }[];
  legalActions: LegalAction[];
  blocked: { card: string; reason: string; message: string }[];
}

interface Table {
  gameId: string;
  turn: number;
  deal: number;
  trick: number;
  phase: string;
  toAct: number;
  trump: string;
  turnUp: string;
  stockCount: number;
  lead: string;
  lastTrick?: { cards: string[]; winner: number };
  players: Player[];
  scoreSheet: ScoreLine[];
  rules: Rules;
  result?: GameResult;
  binding: boolean;
}

interface PlayerLine {
  seat: number;
  tricks: number;
  cardPoints: number;
  /** Only on the score sheet. */
  rounding?: number;
  meldPoints: number;
  score: number;
}

interface Player extends PlayerLine {
  handCount: number;
  melded: string[];
  shown: string[];
  bot: string;
  botStrength: number;
}

interface ScoreLine {
  deal: number;
  trump: string;
  players: PlayerLine[];
}

interface GameResult {
  winner: number;
  resigned: boolean;
}

interface Rules {
  preset: string;
  aceValue: number;
  disIsFree: boolean;
  mustBeat: string;
  rounding: string;
  declareAfterLastDraw: boolean;
  targetScore: number;
}

interface LegalAction {
  action: string;
  kind: string;
  cards: string[];
  points: number;
  label: string;
}

interface ScoreDelta {
  turn: number;
  seat: number;
  points: number;
  reason: string;
}

interface GameEvent {
  turn: number;
  dealStarted?: { deal: number; turnUp: string };
  cardPlayed?: { seat: number; card: string };
  trickTaken?: { seat: number; cards: string[]; points: number };
  declared?: { seat: number; meld: string; cards: string[]; melded: string[]; points: number };
  disExchanged?: { seat: number; taken: string };
  passed?: { seat: number };
  cardDrawn?: { seat: number; card: string };
  dealEnded?: { line: ScoreLine };
  gameEnded?: { result: GameResult };
}

interface GameRecord {
  setup: object;
  actions: { seat: number; action: string }[];
}

interface ActionReason {
  text: string;
}

interface Suggestion {
  action: string;
  reasons: ActionReason[];
}

interface Review {
  decisions: Decision[];
  totalLoss: number;
}

interface Decision {
  turn: number;
  trick: number;
  played: string;
  playedLabel: string;
  playedReasons: ActionReason[];
  best: string;
  bestLabel: string;
  reasons: ActionReason[];
  loss: number;
  exact: boolean;
}

interface Presets {
  presets: { name: string; rules: Rules }[];
  melds: { meld: string; points: number }[];
}
