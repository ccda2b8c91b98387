// Italian.

/** @import { en } from "./en.js" */

/** @param {string} card */
function the(card) {
  if (card.startsWith("asso")) return `l’${card}`;
  return `${card.startsWith("regina") ? "la" : "il"} ${card}`;
}

/** @type {typeof en} */
export const it = (
  friend,
  They = friend ? "Il tuo amico" : "Il bot",
  their = friend ? "del tuo amico" : "del bot",
) => ({
  page: {
    hint: "Consiglio",
    undo: "Annulla",
    newGame: "Nuova partita",
    rules: "Regole",
    resign: "Abbandona",
    save: "Salva",
    load: "Carica",
    language: "Lingua",
    pace: "Ritmo",
    slow: "Lento",
    normal: "Normale",
    fast: "Veloce",
    you: "Tu",
    opponent: friend ? "Amico" : "Bot",
    menu: "Menu",
    docs: "Guida all’API",
    waiting: "In attesa del server…",
    table: "Tavolo da gioco",
    myHand: "La tua mano",
    myMelded: "Le tue carte dichiarate",
    myPlayed: "La tua carta nella presa",
    myPile: "Le tue prese",
    theirMelded: `Le carte dichiarate ${their}`,
    theirPlayed: `La carta ${their} nella presa`,
    theirPile: `Le prese ${their}`,
    turnUp: "Carta scoperta",
    offers: "Dichiarazioni",
    scoreSheet: "Segnapunti",
    review: "Rivedi",
    reviewGame: "Rivedi la partita",
    reviewDeal: "Smazzata da rivedere",
    worst: "Le scelte più costose",
    choice: "Scelta",
    previous: "Scelta precedente",
    next: "Scelta successiva",
    close: "Chiudi",
    cancel: "Indietro",
    deal: "Dai le carte",
    against: "Avversario",
    strength: "Forza",
    friendTerms: "Avrai un invito da mandare. Non ci sono consigli, e le mosse non si annullano.",
    length: "Durata",
    resignQuestion: `Vuoi abbandonare? ${They} vincerà la partita.`,
    leaveQuestion: friend
      ? "La partita con il tuo amico non è finita. Questo browser perderà il suo posto."
      : "La partita non è finita. Se non l’hai salvata, andrà persa.",
    leave: "Lascia la partita",
    stay: "Continua a giocare",
    invite: "Invito",
    inviteHow:
      "Manda questo indirizzo al tuo amico, e a nessun altro: chi lo apre prende il suo posto e vede le sue carte.",
    inviteLocal:
      "Questo indirizzo funziona solo su questo computer. Per un amico che è altrove, apri il tavolo a un indirizzo che possa raggiungere.",
    copyLink: "Copia l’invito",
    welcome: "Benvenuti a Pinnacolo",
    welcomeAim:
      "Fai più punti dell’avversario. Giocate una carta a testa, e la migliore fa la presa. Prendi assi e dieci, e dichiara combinazioni come un re con la sua regina.",
    welcomeHow:
      "Clicca una carta per giocarla; su uno schermo tattile toccala due volte. Quando prendi, scegli una dichiarazione o passa. Indica una carta che non capisci, e si spiegherà da sé.",
    rankOrder:
      "Dalla più alta alla più bassa. Il dieci batte il re, e un atout batte ogni altro seme.",
    play: "Gioca",
    declarations: "Dichiarazioni",
    retry: "Riprova",
    restore: "Ripristina la partita",
    apiKey: "Chiave API",
    drawer: "Ultima chiamata API",
    request: "Richiesta",
    reply: "Risposta",
    copy: "Copia come curl",
  },

  ranks: { A: "asso", T: "dieci", K: "re", Q: "regina", J: "fante", 9: "nove" },
  suits: { S: "picche", H: "cuori", D: "quadri", C: "fiori" },
  marks: { m: "matrimonio", r: "scala", f: "quattro uguali", p: "pinnacolo", d: "dis" },
  melds: {
    MELD_RUN: "Scala",
    MELD_ROYAL_MARRIAGE: "Matrimonio reale",
    MELD_MARRIAGE: "Matrimonio comune",
    MELD_ACES: "Quattro assi",
    MELD_KINGS: "Quattro re",
    MELD_QUEENS: "Quattro regine",
    MELD_JACKS: "Quattro fanti",
    MELD_PINNACOLO: "Pinnacolo",
    MELD_DIS: "Dis",
  },
  meldCards: {
    MELD_RUN: "A 10 K Q J di atout",
    MELD_ROYAL_MARRIAGE: "K Q di atout",
    MELD_MARRIAGE: "K Q di un altro seme",
    MELD_ACES: "A♠ A♥ A♦ A♣",
    MELD_KINGS: "K♠ K♥ K♦ K♣",
    MELD_QUEENS: "Q♠ Q♥ Q♦ Q♣",
    MELD_JACKS: "J♠ J♥ J♦ J♣",
    MELD_PINNACOLO: "Q♠ J♦",
    MELD_DIS: "9 di atout",
  },
  opponents: { bot: "Il bot", friend: "Un amico" },
  levels: {
    BOT_LEVEL_RANDOM: "Casuale",
    BOT_LEVEL_EASY: "Facile",
    BOT_LEVEL_NORMAL: "Normale",
    BOT_LEVEL_EXPERT: "Esperto",
  },
  presets: { pinnacolo: "Pinnacolo", classic: "Classico" },
  reasons: {
    SCORE_REASON_DEALER_DIS: "dis del mazziere",
    SCORE_REASON_LAST_TRICK: "ultima presa",
    SCORE_REASON_ROUNDING: "arrotondamento",
  },

  cardOf: (rank, suit) => `${rank} di ${suit}`,
  meldedIn: (melds) => `in tavola per ${melds}`,
  theirHand: (count) => `La mano ${their}: ${count} ${count === 1 ? "carta" : "carte"}`,
  stock: (count) => `Mazzo: ${count}`,
  length: (target) => (target ? `Partita a ${target}` : "Una smazzata"),
  deal: (deal) => `Smazzata ${deal}`,
  trump: "Atout",
  strength: (strength) => `forza ${strength}`,
  trick: (trick) => `Presa ${trick}`,
  sheet: {
    tricks: "Prese fatte",
    cardPoints: "Punti delle carte",
    rounding: "Arrotondamento",
    meldPoints: "Dichiarazioni",
    dealTotal: "Questa smazzata",
    carried: "Riporto",
    total: "Totale",
  },

  yourLead: "Tocca a te: gioca una carta.",
  yourFollow: (lead) => `Tocca a te: in tavola c’è ${the(lead)}.`,
  yourDeclaration: "La presa è tua. Dichiara o passa.",
  nothingToDeclare: "La presa è tua. Non hai niente da dichiarare: passa.",
  onlyMelded: "Gioca una delle tue carte dichiarate, scoperte sul tavolo.",
  awaitingFriend: "In attesa del tuo amico…",
  stockGone: "Il mazzo è finito.",
  duties: ({ mustBeat }) =>
    ({
      MUST_BEAT_TRUMP_LEADS: "Rispondi a seme, o gioca un atout. Sull’atout, supera se puoi.",
      MUST_BEAT_ALWAYS: "Rispondi a seme, superando se puoi, o gioca un atout.",
    })[mustBeat] ?? "Rispondi a seme, o gioca un atout.",

  declareFirst: "Prima dichiara o passa. Poi peschi, e giochi una carta.",
  tapAgain: (card) => `Tocca ancora per giocare ${the(card)}.`,
  meldedNote: (letters, melds) =>
    `«${letters}»: dichiarata per ${melds.join(", ")}. Una carta dichiarata si può ancora giocare.`,
  shownNote: `${They} ha preso questa carta sotto i tuoi occhi, perciò resta scoperta.`,
  turnUpNote: "La carta scoperta indica l’atout. Si può sostituire con il dis, il nove di atout.",
  pileNote: "L’ultima presa, sul mazzetto di chi l’ha fatta.",

  hint: (action) => `La scelta dell’esperto: ${action}.`,
  dealt: (suit) => `L’atout è ${suit}.`,
  played: (mine, card) => `${mine ? "Giochi" : `${They} gioca`} ${the(card)}.`,
  took: (mine) => `La presa è ${mine ? "tua" : their}.`,
  declared: (mine, meld) => `${mine ? "Dichiari" : `${They} dichiara`}: ${meld}.`,
  exchanged: (mine, card) =>
    `${mine ? "Sostituisci" : `${They} sostituisce`} il dis con ${the(card)}.`,
  drew: (mine, card) => `${mine ? "Peschi" : `${They} pesca`} ${the(card)}.`,
  passed: (mine) => (mine ? "Non dichiari niente." : `${They} non dichiara niente.`),
  dealEnded: (deal) => `Fine della smazzata ${deal}`,
  won: "Hai vinto!",
  lost: `Vince ${They.toLowerCase()}`,
  drawn: "Pareggio",
  resigned: (mine) => (mine ? "Hai abbandonato" : `${They} ha abbandonato`),

  expert: "Esperto",
  reviewed: (choices, loss) =>
    choices
      ? `Scelte: ${choices}. ${loss ? `Costo totale in punti: ${loss}.` : "L’esperto non avrebbe fatto meglio."}`
      : "In questa smazzata non hai avuto scelte da fare.",
  choiceOf: (choice, choices) => `scelta ${choice} di ${choices}`,
  cost: (loss, exact) => `Costo ${exact ? "certo" : "stimato"} in punti: ${loss}`,
  costNothing: "Non è costata niente.",

  traits: (rules) => [
    `asso ${rules.aceValue}`,
    rules.disIsFree ? "il dis è libero" : "il dis vale come dichiarazione della presa",
    {
      MUST_BEAT_NEVER: "nessun obbligo di superare",
      MUST_BEAT_TRUMP_LEADS: "a mazzo finito, sull’atout si deve superare",
    }[rules.mustBeat],
    {
      ROUNDING_UP: "si arrotonda solo per eccesso",
      ROUNDING_UP_OR_DOWN: "si arrotonda per eccesso o per difetto",
    }[rules.rounding],
  ],
  marksLegend: (marks) =>
    `Una carta dichiarata porta una lettera per ogni dichiarazione a cui è servita: ${marks}.`,
  summary: (rules) => [
    "Fa la presa la carta più alta del seme di uscita, se non è tagliata con un atout. Tra due carte identiche vince la prima.",
    `Chi prende segna le due carte: asso ${rules.aceValue}, dieci 10, re 4, regina 3, fante 2, nove 0. L’ultima presa vale 10 in più.`,
    "Finché c’è il mazzo si gioca qualsiasi carta. Chi prende può fare una dichiarazione, poi pescano entrambi.",
    "Ogni dichiarazione richiede una carta nuova dalla mano. Le carte dichiarate si possono ancora giocare, e riusare in una dichiarazione di altro tipo, o in una più alta dello stesso.",
    "Il dis, il nove di atout, si può sostituire con la carta scoperta, e vale comunque 10. Il mazziere che scopre un nove segna 10.",
    rules.disIsFree && "Il dis è libero: può seguirlo un’altra dichiarazione.",
    rules.declareAfterLastDraw && "L’ultima dichiarazione si fa dopo l’ultima pescata.",
    "Finito il mazzo bisogna rispondere al seme o, non potendo, giocare un atout.",
    {
      MUST_BEAT_TRUMP_LEADS: "Da quel momento, su un’uscita di atout bisogna superare, se si può.",
      MUST_BEAT_ALWAYS: "Da quel momento bisogna anche superare nel seme di uscita, se si può.",
    }[rules.mustBeat],
    {
      ROUNDING_UP:
        "A fine smazzata, il totale dei punti delle carte sale alla decina se finisce per 7, 8 o 9.",
      ROUNDING_UP_OR_DOWN:
        "A fine smazzata, il totale dei punti delle carte si arrotonda alla decina: per eccesso dal 7, altrimenti per difetto.",
      ROUNDING_LATE_TRICKS: "Finito il mazzo, una presa da 7, 8 o 9 punti ne vale 10.",
    }[rules.rounding],
    rules.targetScore
      ? `Quando a fine smazzata qualcuno ha almeno ${rules.targetScore} punti, vince chi ne ha di più.`
      : "Vince chi ha più punti dopo una smazzata.",
  ],

  failures: {
    UNREACHABLE: "Il server non risponde. La partita è al sicuro: riprova tra poco.",
    OVERLOADED: "Il server è occupato. La partita è al sicuro: riprova tra poco.",
    API_KEY_MISSING: "Questo server richiede una chiave API.",
    API_KEY_INVALID: "Il server non ha accettato quella chiave API.",
    NO_LEDGER: "Questo server non è predisposto per le partite tra amici. Puoi giocare con il bot.",
    GAME_EXPIRED: "Il server non conserva più questa partita, che non può continuare.",
    BAD_INVITATION: "Quell’invito è incompleto o alterato. Chiedi al tuo amico di rimandarlo.",
    OWN_INVITATION: "Quell’invito è per il tuo amico, in un altro browser. Tu resti al tuo posto.",
    STATE_KEY_UNKNOWN: "Il server non ha più la chiave con cui è stata sigillata questa partita.",
    STATE_INVALID: "La partita conservata in questo browser è danneggiata.",
    TOKEN_INVALID: "La partita conservata in questo browser è danneggiata.",
    STORE_DAMAGED: "La partita conservata in questo browser era illeggibile: questa è nuova.",
    STORE_REFUSED: "Questo browser non conserva la partita. Salvala prima di lasciare la pagina.",
    FILE_TOO_LARGE: "Il file è troppo grande per essere una partita. La tua resta com’era.",
    REQUEST_TOO_LARGE: "La richiesta è troppo grande per il server. La partita resta com’era.",
    NOT_A_RECORD: "Il file non è una partita salvata. La tua resta com’era.",
    BAD_RECORD: "La partita nel file non si può rigiocare. La tua resta com’era.",
    BAD_REQUEST:
      "Il server non ha potuto usarlo: il motivo è in «Ultima chiamata API». La partita resta com’era.",
    BUG: "Il tavolo ha avuto un guasto. La partita è al sicuro.",
  },
  refused: "Il server ha rifiutato la richiesta. La partita resta com’era.",
  replyWithheld: "Questa risposta mostra entrambe le mani. Esegui il comando per vederla.",
  noReply: "Nessuna risposta dal motore.",
  copied: "Copiato.",
  copyByHand: "Selezionato: premi Ctrl+C o ⌘C.",
});
