/** @type {typeof import("../en/tournaments.js").default} */
const texts = {
  "tournaments.title": "Турніри",
  "tournaments.all": "Усі турніри",
  "tournaments.on": "Тривають зараз",
  "tournaments.coming": "Незабаром",
  "tournaments.past": "Минулі",
  "tournaments.none": "Зараз турнірів немає, і нових поки не призначено.",
  "tournament.missing": "Такого турніру немає.",
  "tournament.upcoming": "Початок: {when}",
  "tournament.running": "Триває до {when}",
  "tournament.closing": "Час вийшов. Дограються останні матчі.",
  "tournament.finished": "Завершено · {when}",
  "tournament.cancelled": "Скасовано · {when}",
  "tournament.paused": "Годинник турніру зупинено до кінця технічних робіт.",
  "tournament.starts_in": "До початку",
  "tournament.ends_in": "До кінця",
  "tournament.join": "Взяти участь",
  "tournament.join_and_play": "Приєднатися й грати",
  "tournament.play": "Грати",
  "tournament.next": "Ще матч",
  "tournament.leave": "Не брати участі",
  "tournament.stays": "Ви вже почали в ньому матч, тому залишаєтеся в таблиці.",
  "tournament.joined": "ви берете участь",
  "tournament.stay":
    "Ви берете участь. Якщо на початку ця сторінка буде відкрита, ми самі поставимо вас у чергу.",
  "tournament.removed": "Модератор виключив вас із цього турніру.",
  "tournament.points": "{n} очко|{n} очки|{n} очок",
  "tournament.place": "Ваше місце: {rank} · {points}",
  "tournament.unplaced": "Вас немає в таблиці · {points}",
  "tournament.standings": "Таблиця",
  "tournament.final": "Підсумки",
  "tournament.empty": "У таблиці нікого немає.",
  "tournament.watch": "Дивитися матч: {name}",
  "tournament.how":
    "Приходьте та йдіть коли завгодно: вільним гравцям добираються нові суперники. Матч, розпочатий до кінця турніру, зараховується. Перші троє отримують нагороди.",
  "tournament.scoring":
    "Перемога дає 2 очки, нічия або місце посередині — 1. Дурень і той, хто пішов, не отримують нічого. Матч, зданий до кінця третього заходу, не дає очок нікому.",
  "tournament.earned": "За цей матч: {points}",
  "tournament.called_off": "Турнір скасовано.",
  "tournament.goes_on": "Турнір триває.",
  "tournament.no_more": "Це був ваш останній матч у турнірі.",
  "tournament.resign":
    "Матч закінчиться зараз: ви залишитеся в дурнях і не отримаєте турнірних очок.",
  "tournament.quit_duel": "Вихід — це поразка: ви здаєте цей матч.",
  "tournament.quit":
    "Вихід — це поразка: за вас дограє бот, але ви в будь-якому разі посядете останнє місце.",
  "tournament.quit_points": "Турнірних очок за нього ви не отримаєте.",
  "tournament.step_away":
    "Турнірний матч триватиме, і ваш час ітиме. Якщо він спливе тричі, ви програєте.",
};

export default texts;
