/** @type {typeof import("../en/leaders.js").default} */
const texts = {
  "leaders.around": "Поруч зі мною",
  "leaders.empty": "У цій таблиці поки нікого немає.",
  "leaders.absent": "Вас немає в цій таблиці.",
  "leaders.own": "Ваше місце — {rank}, рейтинг — {rating}.",
  "leaders.needs": "Щоб потрапити до неї, лишилося:",
  "leaders.need.account": "створити обліковий запис",
  "leaders.need.matches":
    "зіграти ще {n} рейтинговий матч|зіграти ще {n} рейтингові матчі|зіграти ще {n} рейтингових матчів",
  "leaders.need.known_opponents":
    "зіграти ще з {n} досвідченим суперником|зіграти ще з {n} досвідченими суперниками|зіграти ще з {n} досвідченими суперниками",
  "leaders.need.recent_match": "зіграти рейтинговий матч: останній був понад 30 днів тому",
  "leaders.known": "Досвідчений — той, хто має 5 рейтингових матчів щонайменше з 4 різними людьми.",
};

export default texts;
