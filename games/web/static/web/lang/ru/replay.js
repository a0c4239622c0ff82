/** @type {typeof import("../en/replay.js").default} */
const texts = {
  "replay.missing": "Такого повтора нет. Возможно, ссылку отозвали.",
  "replay.not_yours":
    "В этом матче вы не играли. Чужой матч открывается по ссылке из «Поделиться повтором».",
  "replay.too_early": "Партию можно пересмотреть, когда она закончится.",
  "replay.hands": "Карты игроков",
  "replay.position": "Ход",
  "replay.first": "В начало",
  "replay.back": "Шаг назад",
  "replay.next": "Шаг вперёд",
  "replay.last": "В конец",
  "replay.play": "Воспроизвести",
  "replay.pause": "Пауза",
  "replay.download": "Скачать запись",
  "share.title": "Поделиться повтором",
  "share.warning":
    "Матч увидит любой, у кого есть ссылка. Имена других игроков видны, только если они сами так решат.",
  "share.name": "Ваше имя",
  "share.show": "Показать",
  "share.hide": "Скрыть",
  "share.create": "Создать ссылку",
  "share.link": "Ссылка на повтор",
  "share.revoke": "Отозвать ссылку",
  "share.saving": "Изменение ещё не сохранено. Пробуем…",
  "analysis.title": "Разбор",
  "analysis.hand": "Какую партию разобрать",
  "analysis.working": "Разбираем партию…",
  "analysis.clean": "Серьёзных ошибок в этой партии не найдено.",
  "analysis.found": "Эти ходы обошлись дороже всего. Выберите ход, чтобы увидеть его на столе.",
  "analysis.chance": "Шанс не остаться в дураках: {played}%.",
  "analysis.team_chance": "Шанс вашей команды не проиграть: {played}%.",
  "analysis.better": "Лучше — «{move}» ({best}% вместо {played}%).",
  "analysis.threw": "Этот ход упустил партию. Лучше — «{move}».",
  "analysis.team_better": "Лучше — «{move}» (шанс команды: {best}% вместо {played}%).",
  "analysis.team_threw": "Из-за этого хода команда упустила партию. Лучше — «{move}».",
  "analysis.note":
    "Проценты — это шанс не остаться в дураках по оценке Мастера, исходя из того, что вы тогда могли знать.",
  "analysis.team_note":
    "Проценты — это шанс вашей команды не проиграть по оценке Мастера, исходя из того, что вы тогда могли знать.",
  "analysis.omitted": "Пропущено ранних ходов: {n}.",
};

export default texts;
