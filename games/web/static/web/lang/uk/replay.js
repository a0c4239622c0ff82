/** @type {typeof import("../en/replay.js").default} */
const texts = {
  "replay.missing": "Такого повтору немає. Можливо, посилання відкликали.",
  "replay.not_yours":
    "У цьому матчі ви не грали. Чужий матч відкривається за посиланням із «Поділитися повтором».",
  "replay.too_early": "Партію можна переглянути, коли вона закінчиться.",
  "replay.hands": "Карти гравців",
  "replay.position": "Хід",
  "replay.first": "На початок",
  "replay.back": "Крок назад",
  "replay.next": "Крок уперед",
  "replay.last": "У кінець",
  "replay.play": "Відтворити",
  "replay.pause": "Пауза",
  "replay.download": "Завантажити запис",
  "share.title": "Поділитися повтором",
  "share.warning":
    "Матч побачить кожен, хто має посилання. Імена інших гравців видно, лише якщо вони самі так вирішать.",
  "share.name": "Ваше ім’я",
  "share.show": "Показати",
  "share.hide": "Приховати",
  "share.create": "Створити посилання",
  "share.link": "Посилання на повтор",
  "share.revoke": "Відкликати посилання",
  "share.saving": "Зміну ще не збережено. Пробуємо…",
  "analysis.title": "Розбір",
  "analysis.hand": "Яку партію розібрати",
  "analysis.working": "Розбираємо партію…",
  "analysis.clean": "Серйозних помилок у цій партії не знайдено.",
  "analysis.found": "Ці ходи коштували найдорожче. Виберіть хід, щоб побачити його на столі.",
  "analysis.chance": "Шанс не залишитися в дурнях: {played}%.",
  "analysis.team_chance": "Шанс вашої команди не програти: {played}%.",
  "analysis.better": "Краще — «{move}» ({best}% замість {played}%).",
  "analysis.threw": "Цей хід упустив партію. Краще — «{move}».",
  "analysis.team_better": "Краще — «{move}» (шанс команди: {best}% замість {played}%).",
  "analysis.team_threw": "Через цей хід команда втратила партію. Краще — «{move}».",
  "analysis.note":
    "Відсотки — це шанс не залишитися в дурнях за оцінкою Майстра, з огляду на те, що ви тоді могли знати.",
  "analysis.team_note":
    "Відсотки — це шанс вашої команди не програти за оцінкою Майстра, з огляду на те, що ви тоді могли знати.",
  "analysis.omitted": "Пропущено ранніх ходів: {n}.",
};

export default texts;
