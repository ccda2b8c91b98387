// English. Its shape is the type that every other language must have.

/** @typedef {Record<string, string>} Names Keyed by the engine's values. */

/** @param {boolean} friend Whether the opponent is a friend, and not the bot. */
export const en = (friend, They = friend ? "Your friend" : "The bot") => ({
  page: {
    hint: "Hint",
    undo: "Undo",
    newGame: "New game",
    rules: "Rules",
    resign: "Resign",
    save: "Save",
    load: "Load",
    language: "Language",
    pace: "Pace",
    slow: "Slow",
    normal: "Normal",
    fast: "Fast",
    you: "You",
    opponent: friend ? "Friend" : "Bot",
    menu: "Menu",
    docs: "API docs",
    waiting: "Waiting for the server…",
    table: "Card table",
    myHand: "Your hand",
    myMelded: "Your melded cards",
    myPlayed: "Your card in the trick",
    myPile: "Your tricks",
    theirMelded: `${They}’s melded cards`,
    theirPlayed: `${They}’s card in the trick`,
    theirPile: `${They}’s tricks`,
    turnUp: "Turn-up",
    offers: "Declarations",
    scoreSheet: "Score sheet",
    review: "Review",
    reviewGame: "Review the game",
    reviewDeal: "Deal to review",
    worst: "Costliest choices",
    choice: "Choice",
    previous: "Previous choice",
    next: "Next choice",
    close: "Close",
    cancel: "Cancel",
    deal: "Deal",
    against: "Opponent",
    strength: "Strength",
    friendTerms: "You get a link to send. There are no hints, and no move can be taken back.",
    length: "Length",
    resignQuestion: `Resign? ${They} will win the game.`,
    leaveQuestion: friend
      ? "Your game with your friend is not over. This browser will lose its seat."
      : "Your game is not over. Unless you have saved it, it will be lost.",
    leave: "Leave the game",
    stay: "Keep playing",
    invite: "Invite link",
    inviteHow:
      "Send this link to your friend, and to nobody else: whoever opens it has their seat and sees their cards.",
    inviteLocal:
      "This address works on this computer only. For a friend elsewhere, open the table at an address that they can reach.",
    copyLink: "Copy the link",
    welcome: "Welcome to Pinnacolo",
    welcomeAim:
      "Score more than your opponent. You each play a card, and the better one takes the trick. Take aces and tens, and declare combinations such as a king with its queen.",
    welcomeHow:
      "Click a card to play it; on a touch screen, tap it twice. After you take a trick, choose a declaration or pass. Point at any card that puzzles you, and it will explain itself.",
    rankOrder: "From high to low. The ten beats the king, and a trump beats any other suit.",
    play: "Play",
    declarations: "Declarations",
    retry: "Try again",
    restore: "Restore the game",
    apiKey: "API key",
    drawer: "Last API call",
    request: "Request",
    reply: "Reply",
    copy: "Copy as curl",
  },

  /** @type {Names} */
  ranks: { A: "ace", T: "ten", K: "king", Q: "queen", J: "jack", 9: "nine" },
  /** @type {Names} */
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  /** @type {Names} */
  marks: { m: "marriage", r: "run", f: "four", p: "pinnacolo", d: "dis" },
  /** @type {Names} */
  melds: {
    MELD_RUN: "Run",
    MELD_ROYAL_MARRIAGE: "Royal marriage",
    MELD_MARRIAGE: "Marriage",
    MELD_ACES: "Four aces",
    MELD_KINGS: "Four kings",
    MELD_QUEENS: "Four queens",
    MELD_JACKS: "Four jacks",
    MELD_PINNACOLO: "Pinnacolo",
    MELD_DIS: "Dis",
  },
  /** @type {Names} */
  meldCards: {
    MELD_RUN: "A 10 K Q J of trump",
    MELD_ROYAL_MARRIAGE: "K Q of trump",
    MELD_MARRIAGE: "K Q of another suit",
    MELD_ACES: "A♠ A♥ A♦ A♣",
    MELD_KINGS: "K♠ K♥ K♦ K♣",
    MELD_QUEENS: "Q♠ Q♥ Q♦ Q♣",
    MELD_JACKS: "J♠ J♥ J♦ J♣",
    MELD_PINNACOLO: "Q♠ J♦",
    MELD_DIS: "9 of trump",
  },
  /** @type {Names} */
  opponents: { bot: "The bot", friend: "A friend" },
  /** @type {Names} */
  levels: {
    BOT_LEVEL_RANDOM: "Random",
    BOT_LEVEL_EASY: "Easy",
    BOT_LEVEL_NORMAL: "Normal",
    BOT_LEVEL_EXPERT: "Expert",
  },
  /** @type {Names} */
  presets: { pinnacolo: "Pinnacolo", classic: "Classic" },
  /** @type {Names} */
  reasons: {
    SCORE_REASON_DEALER_DIS: "dealer’s dis",
    SCORE_REASON_LAST_TRICK: "last trick",
    SCORE_REASON_ROUNDING: "rounding",
  },

  /** @type {(rank: string, suit: string) => string} */
  cardOf: (rank, suit) => `${rank} of ${suit}`,
  /** @type {(melds: string) => string} */
  meldedIn: (melds) => `melded in ${melds}`,
  /** @type {(count: number) => string} */
  theirHand: (count) => `${They}’s hand: ${count} ${count === 1 ? "card" : "cards"}`,
  /** @type {(count: number) => string} */
  stock: (count) => `Stock: ${count}`,
  /** @type {(target: number) => string} */
  length: (target) => (target ? `Match to ${target}` : "One deal"),
  /** @type {(deal: number) => string} */
  deal: (deal) => `Deal ${deal}`,
  trump: "Trump",
  /** @type {(strength: number) => string} */
  strength: (strength) => `strength ${strength}`,
  /** @type {(trick: number) => string} */
  trick: (trick) => `Trick ${trick}`,
  sheet: {
    tricks: "Tricks taken",
    cardPoints: "Card points",
    rounding: "Rounding",
    meldPoints: "Declarations",
    dealTotal: "This deal",
    carried: "Earlier deals",
    total: "Total",
  },

  yourLead: "Your lead: play a card.",
  /** @type {(lead: string) => string} */
  yourFollow: (lead) => `Your turn: play to the ${lead}.`,
  yourDeclaration: "Your trick. Declare, or pass.",
  nothingToDeclare: "Your trick. You have nothing to declare, so pass.",
  onlyMelded: "Play one of your melded cards, which lie face up on the table.",
  awaitingFriend: "Waiting for your friend…",
  stockGone: "The stock is gone.",
  /** @type {(rules: Rules) => string} */
  duties: ({ mustBeat }) =>
    ({
      MUST_BEAT_TRUMP_LEADS: "Follow suit, or else trump. Beat a led trump if you can.",
      MUST_BEAT_ALWAYS: "Follow suit, higher if you can, or else trump.",
    })[mustBeat] ?? "Follow suit, or else trump.",

  declareFirst: "Declare or pass first. Then you draw, and play a card.",
  /** @type {(card: string) => string} */
  tapAgain: (card) => `Tap again to play the ${card}.`,
  /** @type {(letters: string, melds: string[]) => string} */
  meldedNote: (letters, melds) =>
    `“${letters}”: declared in ${melds.join(", ")}. A melded card can still be played to a trick.`,
  shownNote: `${They} took this card in your sight, so it stays face up.`,
  turnUpNote: "The turn-up names trump. The nine of trump, the dis, can be exchanged for it.",
  pileNote: "The last trick, on its winner’s pile.",

  /** @type {(action: string) => string} */
  hint: (action) => `The expert’s choice: ${action}.`,
  /** @type {(suit: string) => string} */
  dealt: (suit) => `Trump is ${suit}.`,
  /** @type {(mine: boolean, card: string) => string} */
  played: (mine, card) => `${mine ? "You play" : `${They} plays`} the ${card}.`,
  /** @type {(mine: boolean) => string} */
  took: (mine) => `${mine ? "You take" : `${They} takes`} the trick.`,
  /** @type {(mine: boolean, meld: string) => string} */
  declared: (mine, meld) => `${mine ? "You declare" : `${They} declares`}: ${meld}.`,
  /** @type {(mine: boolean, card: string) => string} */
  exchanged: (mine, card) =>
    `${mine ? "You exchange" : `${They} exchanges`} the dis for the ${card}.`,
  /** @type {(mine: boolean, card: string) => string} */
  drew: (mine, card) => `${mine ? "You draw" : `${They} draws`} the ${card}.`,
  /** @type {(mine: boolean) => string} */
  passed: (mine) => (mine ? "You declare nothing." : `${They} declares nothing.`),
  /** @type {(deal: number) => string} */
  dealEnded: (deal) => `End of deal ${deal}`,
  won: "You win!",
  lost: `${They} wins`,
  drawn: "A draw",
  /** @type {(mine: boolean) => string} */
  resigned: (mine) => `${mine ? "You" : They} resigned`,

  expert: "Expert",
  /** @type {(choices: number, loss: string | 0) => string} */
  reviewed: (choices, loss) =>
    choices
      ? `Choices: ${choices}. ${loss ? `Total cost in points: ${loss}.` : "The expert would have done no better."}`
      : "You had no choice to make in this deal.",
  /** @type {(choice: number, choices: number) => string} */
  choiceOf: (choice, choices) => `choice ${choice} of ${choices}`,
  /** @type {(loss: string, exact: boolean) => string} */
  cost: (loss, exact) => `${exact ? "Proven" : "Estimated"} cost in points: ${loss}`,
  costNothing: "This cost nothing.",

  /** @type {(rules: Rules) => (string | undefined)[]} */
  traits: (rules) => [
    `ace ${rules.aceValue}`,
    rules.disIsFree ? "the dis is free" : "the dis counts as the trick’s declaration",
    {
      MUST_BEAT_NEVER: "no duty to beat",
      MUST_BEAT_TRUMP_LEADS: "late on, a led trump must be beaten",
    }[rules.mustBeat],
    {
      ROUNDING_UP: "points round up only",
      ROUNDING_UP_OR_DOWN: "points round up or down",
    }[rules.rounding],
  ],
  /** @type {(marks: string) => string} */
  marksLegend: (marks) =>
    `A melded card bears a letter for each declaration that it has served in: ${marks}.`,
  /** @type {(rules: Rules) => (string | false | undefined)[]} */
  summary: (rules) => [
    "The higher card of the suit led takes the trick, unless it is trumped. Of two identical cards, the one led wins.",
    `The winner scores both cards: ace ${rules.aceValue}, ten 10, king 4, queen 3, jack 2, nine 0. The last trick adds 10.`,
    "While the stock lasts, play any card. The trick’s winner may make one declaration, and then both draw.",
    "A declaration needs a new card from the hand. Melded cards can still be played, and can serve again in a declaration of another class, or a higher one of the same.",
    "The dis, the nine of trump, may be exchanged for the turn-up, and still scores its 10. A dealer who turns up a nine scores 10.",
    rules.disIsFree && "The dis is free: another declaration may follow it.",
    rules.declareAfterLastDraw && "The last declaration comes after the last draw.",
    "Once the stock is gone, follow suit if you can, and otherwise trump if you can.",
    {
      MUST_BEAT_TRUMP_LEADS: "You must then also beat a led trump if you can.",
      MUST_BEAT_ALWAYS: "You must then also play higher in the suit led if you can.",
    }[rules.mustBeat],
    {
      ROUNDING_UP: "A deal’s card points that end in 7, 8 or 9 go up to the next ten.",
      ROUNDING_UP_OR_DOWN: "A deal’s card points are rounded to a ten: up from 7, otherwise down.",
      ROUNDING_LATE_TRICKS: "Once the stock is gone, a trick worth 7, 8 or 9 counts 10.",
    }[rules.rounding],
    rules.targetScore
      ? `When a deal ends with a player on ${rules.targetScore} or more, the higher score wins.`
      : "The higher score after one deal wins.",
  ],

  /** @type {Names} */
  failures: {
    UNREACHABLE: "The server is not answering. Your game is safe: try again in a moment.",
    OVERLOADED: "The server is busy. Your game is safe: try again in a moment.",
    API_KEY_MISSING: "This server needs an API key.",
    API_KEY_INVALID: "The server did not accept that API key.",
    NO_LEDGER: "This server is not set up for games between friends. You can play the bot.",
    GAME_EXPIRED: "The server no longer keeps this game, so it cannot go on.",
    BAD_INVITATION: "That invite link is cut short or altered. Ask your friend to send it again.",
    OWN_INVITATION: "That link is for your friend, in another browser. You keep your own seat.",
    STATE_KEY_UNKNOWN: "The server no longer has the key that sealed this game.",
    STATE_INVALID: "The game stored in this browser is damaged.",
    TOKEN_INVALID: "The game stored in this browser is damaged.",
    STORE_DAMAGED: "The game stored in this browser could not be read, so this is a new one.",
    STORE_REFUSED: "This browser will not store the game. Save it before you leave the page.",
    FILE_TOO_LARGE: "That file is too large to be a game record. Your game is unchanged.",
    REQUEST_TOO_LARGE: "That is too large for the server. Your game is unchanged.",
    NOT_A_RECORD: "That file is not a game record. Your game is unchanged.",
    BAD_RECORD: "That record cannot be played through. Your game is unchanged.",
    BAD_REQUEST: "The server could not use that: “Last API call” says why. Your game is unchanged.",
    BUG: "The table has hit a fault. Your game is safe.",
  },
  refused: "The server refused that. Your game is unchanged.",
  replyWithheld: "This reply shows both hands. Run the command to see it.",
  noReply: "No reply from the engine.",
  copied: "Copied.",
  copyByHand: "Selected: press Ctrl+C or ⌘C.",
});
