/** The words and marks that people put around names and scores: titles, labels, units, dates. */

const SCORE = "(?:(?:high|hi|best|top|final|total|your|player)[ _-]?)?" +
  "(?:scores?|points?|pts|punkte|punktzahl|puntos|puntuación|puntaje|pontos|pontuação|punti|" +
  "punteggio|punten|poäng|poeng|punkty|wynik|skor|puan|pisteet|очки|счёт|счет|得分|分数|分數|" +
  "スコア|得点|점수|النقاط)";
const NAME = "(?:(?:player|user|nick)[ _-]?name|names?|players?|user|nick|initials|who|spieler|" +
  "nom|joueur|nombre|jugador|nome|jogador|giocatore|naam|speler|namn|navn|nimi|gracz|imię|nama|" +
  "isim|имя|игрок|姓名|名字|玩家|名前|이름|الاسم)";
const OTHER = "(?:level|lvl|stage|round|lives|time|seconds|secs|attempts|tries|moves|guesses|" +
  "age|wins|rank|date)";
const NOTED = "(?:(?:last )?(?:exported|generated|updated|saved|created|printed))";
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const CLOCK =
  "(?<!player )\\d\\d?:[0-5]\\d(?::\\d\\d)?(?:\\.\\d+)?(?: ?[ap]m|Z|[+-]\\d\\d:?\\d\\d)?(?!:)";
const DAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?" +
  "(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.](?:\\d{4}|\\d\\d)|" +
  // On a line of its own, `1 May 2010` is a rank, a name and a score.
  "(?!(?<=^\\W*)\\d\\d? \\w+ \\d{4}\\D*$)" +
  `\\d\\d?[ -]${MONTH}[ -](?:19|20)\\d\\d|${MONTH} +\\d\\d?,? (?:${CLOCK} )?(?:19|20)\\d\\d)`;

function word(source: string, flags = ""): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${source})(?![\\p{L}\\p{N}_])`, `iu${flags}`);
}

function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, "iu");
}

/** A header's cell, with any unit after it. */
export const SCORE_COLUMN = whole(`${SCORE}(?: ?\\(.*\\))?:?`);
export const NAME_COLUMN = whole(`${NAME}:?`);

/** One column's heading, in a header that only spaces part. */
export const HEADING = new RegExp(`(?:${SCORE}|${NAME})(?!\\S)|\\S+`, "giu");

export const SCORE_WORD = word(SCORE);

/** A measure that is not points. In several of them, lower is better. */
export const OTHER_MEASURE = word("(?<!all.)times?|seconds|attempts|tries|moves|guesses|fastest");

export const TITLE = word(
  `${SCORE}|leader ?board|score ?board|hall of fame|rankings?|top ?(?:\\d+|ten)|dodge ?['’]?em|` +
    `bestenliste|${NOTED}`,
);

/** The numbers that a title may hold. */
export const TITLE_NUMBER = word(
  "(?:top|best) ?(?:3|5|10|20)|^(?:3|5|10|20) (?:best|highest)|v(?:ersion )?\\d[\\d.]*|" +
    `(?<=(?:scores|board|fame|rankings?|['’ ]em)[^:=]*|^${NOTED}\\W*(?:in )?)(?:19|20)\\d\\d`,
  "g",
);

/** What heads a class's list, and would pass for a name and a score. */
export const SECTION = whole(
  "(?:class|year|grade|room|form|group|week|season|term|day|klasse) \\d{1,4}",
);

/** A date, with any time of day after it. */
export const STAMP = word(`${DAY}(?:(?:,? |T| at )${CLOCK})?`, "g");

/** A date, a time of day or both. */
export const DATE = word(`(?:(?:on|at) )?(?:${DAY}(?:(?:,? |T| at )${CLOCK})?|${CLOCK})`, "g");

/** Such as `level 3` or `time: 41.5 s`. */
export const OTHER_FIGURE = word(
  `"?${OTHER}"?(?: ?[:=] *| )\\d+(?:\\.\\d+)?(?: ?s)?|date ?[:=]|` +
    `(?:in )?\\d+(?:\\.\\d+)? (?:seconds|secs|lives|moves|attempts|tries)`,
  "g",
);

/** What announces a name or a score, or follows a score as its unit. */
export const LABEL = new RegExp(
  `(?<![\\p{L}\\p{N}_])(?:["']?${NAME}["']? ?[:=](?= *[^ \\d])|` +
    `(?:you )?["']?(?:scored|${SCORE})["']?(?: is| was| of)?(?: ?[:=]|(?=\\s+\\d)))|` +
    `(?<=\\d) ?(?:points?|pts\\.?|punkte|puntos)(?![\\p{L}\\p{N}])(?! ?[:=] *\\d)(?: by )?`,
  "giu",
);

/** A name of which the number is surely a part. */
export const NUMBERED_NAME = word("(?:player|team|user|guest|spieler|joueur|jugador) \\d\\d?", "g");

/** A mark beside a line's first or last number, spaced alike on both sides, with no other meaning. */
const ODD = "(?![.,'\":;=|])(?<!\\de)[\\p{Po}\\p{Sk}\\p{Sm}$]";
export const MARK = new RegExp(
  `(?<=\\S)( ?)${ODD}\\1(?=\\d[\\d,.]*\\s*$)|(?<=^[#\\d.,) ]*\\d)( ?)${ODD}\\2(?=\\S)`,
  "iu",
);

/** A spreadsheet's last row. */
export const SUMMARY = whole("(?:grand )?total:?|sum|average|mean");
