<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Russian" nowhitespace="false" translatedname="Русский">
  <crewswap.hint>Вы можете переключаться на других членов экипажа: напишите в чате !swap для списка или !swap help для справки.</crewswap.hint>
  <crewswap.mismatch>Ваша версия CrewSwap отличается от серверной, поэтому щелчки и клавиши отключены. Команды !swap работают.</crewswap.mismatch>
  <crewswap.switch.done>Теперь вы управляете персонажем [name].</crewswap.switch.done>
  <crewswap.switch.dead>Вы вернулись к погибшему персонажу [name]. Действуют обычные правила возрождения.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] теперь ваш собственный персонаж.</crewswap.switch.adopted>
  <crewswap.switch.already>Вы уже управляете персонажем [name].</crewswap.switch.already>
  <crewswap.switch.none>Больше никто не свободен. Напишите !swap, чтобы узнать почему.</crewswap.switch.none>
  <crewswap.inactive.rival>Переключение отключено: включён другой мод для смены персонажей. Хост должен отключить один из них.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Переключение отключено, чтобы сберечь кампанию. Напишите !crewswap, чтобы узнать причину, и сообщите хосту.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Переключение отключено: кампания сохранена более новой версией CrewSwap. Хост должен обновить мод.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>В режиме «Железный человек» переключение отключено. Администратор может разрешить его: !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>Раунд не идёт. Переключайтесь, когда он начнётся.</crewswap.refused.round>
  <crewswap.refused.joining>Вы ещё не вошли в раунд. Повторите, когда войдёте.</crewswap.refused.joining>
  <crewswap.refused.nohome>Ваш персонаж ещё не появился в этом раунде. Переключайтесь после его появления.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>На этом сервере вам нельзя переключаться. Обратитесь к администратору.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Вы наблюдаете. Выйдите из режима наблюдения, чтобы переключиться.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Сначала закончите разговор.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Подождите [seconds] с перед следующим переключением.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Этот персонаж не служит в вашем экипаже. Напишите !swap, чтобы увидеть список.</crewswap.refused.invalid>
  <crewswap.refused.taken>Персонаж [name] уже занят. Выберите другого.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name]: погиб, не может действовать или отсутствует. Выберите другого или вернитесь командой !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] принадлежит другому игроку. Выберите другого.</crewswap.refused.not-yours>
  <crewswap.moved.died>Занятый вами персонаж погиб. Напишите !swap, чтобы выбрать другого.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Этот персонаж нужен владельцу, поэтому вы вернулись к своему.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Этого бота отправили в резерв, поэтому вы вернулись к своему персонажу.</crewswap.moved.benched>
  <crewswap.moved.fired>Этого бота уволили, поэтому вы вернулись к своему персонажу.</crewswap.moved.fired>
  <crewswap.moved.released>Администратор вернул вас к вашему персонажу.</crewswap.moved.released>
  <crewswap.moved.fault>В CrewSwap произошёл сбой; вы возвращены к своему персонажу, чтобы сберечь кампанию.</crewswap.moved.fault>
  <crewswap.moved.final>Ваш персонаж погиб навсегда, поэтому вы покинули занятое тело.</crewswap.moved.final>
  <crewswap.alert.down>Ваш персонаж [name] не может действовать.</crewswap.alert.down>
  <crewswap.alert.dead>Ваш персонаж [name] погиб.</crewswap.alert.dead>
  <crewswap.grace.start>Все игроки выбыли. Раунд продлится ещё [seconds] с: напишите !swap next, чтобы продолжить.</crewswap.grace.start>
  <crewswap.grace.warning>Осталось [seconds] с, чтобы переключиться: напишите !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Дополнительное время на переключение истекло.</crewswap.grace.end>
  <crewswap.guard.bench>[name] — персонаж игрока, его нельзя отправить в резерв.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] — персонаж игрока, его нельзя уволить.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] — персонаж игрока, его нельзя здесь переименовать.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] — личный персонаж игрока. Выбирать таланты может только он сам.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>[name]: для выбора талантов нужно право управлять талантами ботов. Очки не потрачены, что бы ни показывало меню.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Взять под контроль можно только свободного бота и только после окончательной гибели вашего персонажа.</crewswap.guard.takeover>
  <crewswap.guard.discard>Ваш персонаж сохранён, так как тело занято. Чтобы создать нового, повторите после этого раунда.</crewswap.guard.discard>
  <crewswap.guard.alive>Ваш персонаж сохранён: он жив, погибло только тело, которое вы занимали. Чтобы создать нового, повторите после этого раунда.</crewswap.guard.alive>
  <crewswap.state.well>в строю</crewswap.state.well>
  <crewswap.state.down>не может действовать</crewswap.state.down>
  <crewswap.state.dead>погиб</crewswap.state.dead>
  <crewswap.state.away>отсутствует</crewswap.state.away>
  <crewswap.state.benched>в резерве</crewswap.state.benched>
  <crewswap.list.empty>Экипажа пока нет.</crewswap.list.empty>
  <crewswap.list.free>свободен</crewswap.list.free>
  <crewswap.list.driven>управляет [player]</crewswap.list.driven>
  <crewswap.list.yours>ваш персонаж</crewswap.list.yours>
  <crewswap.list.home>персонаж игрока [player]</crewswap.list.home>
  <crewswap.list.absent>персонаж отсутствующего игрока</crewswap.list.absent>
  <crewswap.list.owned>принадлежит игроку [player]</crewswap.list.owned>
  <crewswap.list.reserved>принадлежит отсутствующему игроку</crewswap.list.reserved>
  <crewswap.list.more>Не показаны персонажи отсутствующих игроков: [count]. Администратор может найти их: !swap list и имя.</crewswap.list.more>
  <crewswap.list.cut>И ещё [count]. Введите имя точнее.</crewswap.list.cut>
  <crewswap.status.active>Переключение включено.</crewswap.status.active>
  <crewswap.status.fault>Сбой CrewSwap: [fault]</crewswap.status.fault>
  <crewswap.status.closed>В config.txt ошибка, поэтому до её исправления действует: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>По запросу «[text]» никто не найден. Формат: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>«[text]» подходит нескольким. Укажите номер: [candidates]</crewswap.lookup.ambiguous>
  <crewswap.command.usage>Формат: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Для этого нужно право на управление настройками.</crewswap.command.admins>
  <crewswap.command.players>У консоли нет персонажа для переключения. Введите crewswap help.</crewswap.command.players>
  <crewswap.command.round>Это работает только во время раунда, когда переключение включено.</crewswap.command.round>
  <crewswap.command.campaign>Для этого нужна загруженная кампания, в которой сейчас не начинается и не заканчивается раунд.</crewswap.command.campaign>
  <crewswap.command.off>После сбоя команды отключены. Работают только !swap status и !swap home.</crewswap.command.off>
  <crewswap.help.list>экипаж с номерами</crewswap.help.list>
  <crewswap.help.switch>выбрать персонажа по номеру, имени или профессии</crewswap.help.switch>
  <crewswap.help.next>следующий свободный персонаж</crewswap.help.next>
  <crewswap.help.prev>предыдущий свободный персонаж</crewswap.help.prev>
  <crewswap.help.home>вернуться к своему персонажу</crewswap.help.home>
  <crewswap.help.status>включено ли переключение, и настройки</crewswap.help.status>
  <crewswap.help.help>эта справка</crewswap.help.help>
  <crewswap.help.set>изменить настройку из status</crewswap.help.set>
  <crewswap.help.owner>закрепить бота за игроком</crewswap.help.owner>
  <crewswap.help.release>вернуть игрока к его персонажу</crewswap.help.release>
  <crewswap.help.give>сделать персонажа собственным для игрока</crewswap.help.give>
  <crewswap.help.check>проверить экипаж и снять блокировку лобби</crewswap.help.check>
  <crewswap.help.restore>вернуть потерянного члена экипажа</crewswap.help.restore>
  <crewswap.help.import>преобразовать кампанию Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.setting.usage>[key] сейчас [value]. Допустимо: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] теперь [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Настройка действует до перезапуска сервера: не удалось записать config.txt: [reason]</crewswap.setting.unstored>
  <crewswap.owner.home>[name] — персонаж игрока. Владелец может быть только у бота.</crewswap.owner.home>
  <crewswap.owner.done>[name] теперь принадлежит игроку [player].</crewswap.owner.done>
  <crewswap.release.done>Игрок [player] возвращён к своему персонажу.</crewswap.release.done>
  <crewswap.release.idle>Игрок [player] никого не занимает.</crewswap.release.idle>
  <crewswap.give.done>[name] теперь собственный персонаж игрока [player].</crewswap.give.done>
  <crewswap.give.campaign>Передавать персонажей можно только в кампании и не в режиме «Железный человек».</crewswap.give.campaign>
  <crewswap.give.player>Игрок [player] должен быть в раунде, а его персонаж — жив или погиб навсегда.</crewswap.give.player>
  <crewswap.give.taken>[name] — персонаж подключённого игрока.</crewswap.give.taken>
  <crewswap.give.body>[name]: погиб, в резерве или ждёт отключившегося игрока. Повторите в следующем раунде.</crewswap.give.body>
  <crewswap.check.passed>Проверка пройдена: членов экипажа — [count], каждый сохранён один раз.</crewswap.check.passed>
  <crewswap.check.failed>Проверка не пройдена: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>Экипаж не удалось безопасно сохранить. Последнее исправное сохранение не тронуто, а этот раунд записан рядом, в кампанию «rescue [number]».</crewswap.lobby.rescued>
  <crewswap.lobby.held>Кампания заблокирована, пока администратор не введёт !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>Кампанию снова можно запускать.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>Экипаж не удалось надёжно сохранить, и запасную кампанию записать не вышло: возможно, диск заполнен. Последнее исправное сохранение не тронуто.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Возвращать некого.</crewswap.restore.nobody>
  <crewswap.restore.ironman>В режиме «Железный человек» никто не возвращается.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] всё ещё в экипаже.</crewswap.restore.present>
  <crewswap.restore.done>[name] вернётся в экипаж ботом в следующем раунде.</crewswap.restore.done>
  <crewswap.import.found>В кампании есть персонажи Multiplayer Crew Manager: [count]. Администратор может ввести !swap import. Запустите ещё раз, чтобы пока играть без них.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm сделает ботами этих персонажей ([count]) и пропустит повторы ([repeats]):</crewswap.import.preview>
  <crewswap.import.nothing>Импортировать нечего.</crewswap.import.nothing>
  <crewswap.import.lobby>Сначала завершите раунд: импорт выполняется из лобби.</crewswap.import.lobby>
  <crewswap.import.failed>Импорт остановлен: [reason]</crewswap.import.failed>
  <crewswap.import.done>Персонажей стало ботами: [count]. Во время раунда !swap give делает бота персонажем игрока.</crewswap.import.done>
  <crewswap.files.spare>Файл персонажей кампании был повреждён и заменён копией CrewSwap. Ничего не потеряно.</crewswap.files.spare>
  <crewswap.files.restored>Файлы кампании были повреждены, поэтому возвращено последнее целое сохранение из [backup]. Повреждённые файлы лежат рядом.</crewswap.files.restored>
  <crewswap.files.lost>Файлы кампании и все резервные копии повреждены. Ничего не изменено. Хост должен вернуть .save и _CharacterData.xml одного времени и загрузить снова.</crewswap.files.lost>
  <crewswap.files.backup>Эта резервная копия повреждена, ничего не изменено. Загрузите другую или саму кампанию.</crewswap.files.backup>
  <crewswap.files.unsaved>Кампанию не удалось сохранить, в силе остаётся предыдущее сохранение. Сообщите хосту: возможно, диск заполнен.</crewswap.files.unsaved>
  <crewswap.job.engineer>Инженер</crewswap.job.engineer>
  <crewswap.job.mechanic>Механик</crewswap.job.mechanic>
</infotexts>
