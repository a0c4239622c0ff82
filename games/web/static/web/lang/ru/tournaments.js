/** @type {typeof import("../en/tournaments.js").default} */
const texts = {
  "tournaments.title": "Турниры",
  "tournaments.all": "Все турниры",
  "tournaments.on": "Идут сейчас",
  "tournaments.coming": "Скоро",
  "tournaments.past": "Прошедшие",
  "tournaments.none": "Сейчас турниров нет, и новые пока не назначены.",
  "tournament.missing": "Такого турнира нет.",
  "tournament.upcoming": "Начало: {when}",
  "tournament.running": "Идёт до {when}",
  "tournament.closing": "Время вышло. Доигрываются последние матчи.",
  "tournament.finished": "Завершён · {when}",
  "tournament.cancelled": "Отменён · {when}",
  "tournament.paused": "Часы турнира остановлены до конца технических работ.",
  "tournament.starts_in": "До начала",
  "tournament.ends_in": "До конца",
  "tournament.join": "Участвовать",
  "tournament.join_and_play": "Вступить и играть",
  "tournament.play": "Играть",
  "tournament.next": "Ещё матч",
  "tournament.leave": "Не участвовать",
  "tournament.stays": "Вы уже начали в нём матч, поэтому остаётесь в таблице.",
  "tournament.joined": "вы участвуете",
  "tournament.stay":
    "Вы участвуете. Если к началу эта страница будет открыта, мы сами поставим вас в очередь.",
  "tournament.removed": "Модератор исключил вас из этого турнира.",
  "tournament.points": "{n} очко|{n} очка|{n} очков",
  "tournament.place": "Ваше место: {rank} · {points}",
  "tournament.unplaced": "Вас нет в таблице · {points}",
  "tournament.standings": "Таблица",
  "tournament.final": "Итоги",
  "tournament.empty": "В таблице никого нет.",
  "tournament.watch": "Смотреть матч: {name}",
  "tournament.how":
    "Приходите и уходите когда хотите: свободным игрокам подбираются новые соперники. Матч, начатый до конца турнира, засчитывается. Первые трое получают награды.",
  "tournament.scoring":
    "Победа даёт 2 очка, ничья или место в середине — 1. Дурак и ушедший не получают ничего. Матч, сданный до конца третьего захода, не даёт очков никому.",
  "tournament.earned": "За этот матч: {points}",
  "tournament.called_off": "Турнир отменён.",
  "tournament.goes_on": "Турнир продолжается.",
  "tournament.no_more": "Это был ваш последний матч в турнире.",
  "tournament.resign":
    "Матч закончится сейчас: вы останетесь в дураках и не получите турнирных очков.",
  "tournament.quit_duel": "Уход — это поражение: вы сдаёте этот матч.",
  "tournament.quit":
    "Уход — это поражение: за вас доиграет бот, но вы в любом случае займёте последнее место.",
  "tournament.quit_points": "Турнирных очков за него вы не получите.",
  "tournament.step_away":
    "Турнирный матч продолжится, и ваше время будет идти. Если оно истечёт трижды, вы проиграете.",
};

export default texts;
