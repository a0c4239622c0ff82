/** @type {typeof import("../en/leaders.js").default} */
const texts = {
  "leaders.around": "Рядом со мной",
  "leaders.empty": "В этой таблице пока никого нет.",
  "leaders.absent": "Вас нет в этой таблице.",
  "leaders.own": "Ваше место — {rank}, рейтинг — {rating}.",
  "leaders.needs": "Чтобы попасть в неё, осталось:",
  "leaders.need.account": "создать аккаунт",
  "leaders.need.matches":
    "сыграть ещё {n} рейтинговый матч|сыграть ещё {n} рейтинговых матча|сыграть ещё {n} рейтинговых матчей",
  "leaders.need.known_opponents":
    "сыграть ещё с {n} опытным соперником|сыграть ещё с {n} опытными соперниками|сыграть ещё с {n} опытными соперниками",
  "leaders.need.recent_match": "сыграть рейтинговый матч: последний был больше 30 дней назад",
  "leaders.known": "Опытный — тот, у кого есть 5 рейтинговых матчей хотя бы с 4 разными людьми.",
};

export default texts;
