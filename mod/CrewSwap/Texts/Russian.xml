<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Russian" nowhitespace="false" translatedname="Русский">
  <crewswap.hint>Вы можете переключаться на других членов экипажа: напишите в чате !swap для списка или !swap help для справки.</crewswap.hint>
  <crewswap.hint.guest>Не обязательно ждать своего персонажа: войдите в раунд и напишите !swap next, чтобы до его появления управлять свободным ботом.</crewswap.hint.guest>
  <crewswap.mismatch>Ваша версия CrewSwap отличается от серверной, поэтому щелчки и клавиши отключены. Команды !swap работают.</crewswap.mismatch>
  <crewswap.switch.done>Теперь вы управляете персонажем [name].</crewswap.switch.done>
  <crewswap.switch.dead>Вы вернулись к погибшему персонажу [name].</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] теперь ваш собственный персонаж.</crewswap.switch.adopted>
  <crewswap.switch.already>Вы уже управляете персонажем [name].</crewswap.switch.already>
  <crewswap.switch.none>Больше никто не свободен. Напишите !swap, чтобы узнать почему.</crewswap.switch.none>
  <crewswap.switch.unavailable>Персонаж [name] погиб навсегда.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>В этом раунде у вас пока нет своего персонажа.</crewswap.switch.homeless>
  <crewswap.switch.noback>В этом раунде вы ещё не были в другом теле. Напишите !swap, чтобы увидеть экипаж.</crewswap.switch.noback>
  <crewswap.inactive.rival>Переключение отключено: персонажей уже переключает другой мод или настройка самой игры. Хост должен отключить что-то одно.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Переключение отключено, чтобы сберечь кампанию. Напишите !crewswap, чтобы узнать причину, и сообщите хосту.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Переключение отключено: кампания сохранена более новой версией CrewSwap. Хост должен обновить мод.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>В режиме «Железный человек» переключение отключено. Администратор может разрешить его: !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>Раунд не идёт. Переключайтесь, когда он начнётся.</crewswap.refused.round>
  <crewswap.refused.joining>Вы ещё не вошли в раунд. Повторите, когда войдёте.</crewswap.refused.joining>
  <crewswap.refused.nohome>Ваше нынешнее тело не из экипажа, поэтому переключиться из него нельзя.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>На этом сервере вам нельзя переключаться. Обратитесь к администратору.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Вы наблюдаете. Выйдите из режима наблюдения, чтобы переключиться.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Сначала закончите разговор.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Подождите [seconds] с перед следующим переключением.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Этот персонаж не служит в вашем экипаже. Напишите !swap, чтобы увидеть список.</crewswap.refused.invalid>
  <crewswap.refused.taken>Персонаж [name] уже занят. Выберите другого.</crewswap.refused.taken>
  <crewswap.refused.unavailable>Персонаж [name] погиб, не может действовать или отсутствует. Выберите другого или вернитесь командой !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] принадлежит другому игроку. Выберите другого.</crewswap.refused.not-yours>
  <crewswap.refused.off>Переключение отключено. Администратор может включить его: !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] прибудет в следующем раунде. Выберите другого персонажа.</crewswap.refused.arriving>
  <crewswap.refused.veto>Нельзя занять персонажа [name]: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>Занятый вами персонаж погиб. Напишите !swap, чтобы выбрать другого.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Этот персонаж нужен владельцу, поэтому вы вернулись к своему.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Этого бота отправили в резерв, поэтому вы его покинули.</crewswap.moved.benched>
  <crewswap.moved.fired>Этого бота уволили, поэтому вы его покинули.</crewswap.moved.fired>
  <crewswap.moved.released>Администратор вернул вас к вашему персонажу.</crewswap.moved.released>
  <crewswap.moved.fault>В CrewSwap произошёл сбой; вы возвращены к своему персонажу, чтобы сберечь кампанию.</crewswap.moved.fault>
  <crewswap.moved.final>Ваш персонаж погиб навсегда, поэтому вы покинули занятое тело.</crewswap.moved.final>
  <crewswap.moved.off>Администратор отключил переключение, поэтому вы вернулись к своему персонажу.</crewswap.moved.off>
  <crewswap.moved.respawned>Ваш персонаж появляется в игре, поэтому вы покинули занятое тело.</crewswap.moved.respawned>
  <crewswap.alert.down>Ваш персонаж [name] не может действовать.</crewswap.alert.down>
  <crewswap.alert.dead>Ваш персонаж [name] погиб.</crewswap.alert.dead>
  <crewswap.alert.hurt>Ваш персонаж [name] получает урон. Напишите !swap home, чтобы вернуться.</crewswap.alert.hurt>
  <crewswap.alert.air>Ваш персонаж [name] задыхается. Напишите !swap home, чтобы вернуться.</crewswap.alert.air>
  <crewswap.alert.pressure>Ваш персонаж [name] гибнет от давления. Скорее напишите !swap home.</crewswap.alert.pressure>
  <crewswap.grace.start>Все игроки выбыли. Раунд продлится ещё [seconds] с: напишите !swap next, чтобы продолжить.</crewswap.grace.start>
  <crewswap.grace.warning>Осталось [seconds] с, чтобы переключиться: напишите !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Дополнительное время на переключение истекло.</crewswap.grace.end>
  <crewswap.guard.bench>[name] — персонаж игрока, его нельзя отправить в резерв.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] — персонаж игрока, его нельзя уволить.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] — персонаж игрока, его нельзя здесь переименовать.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] — личный персонаж игрока. Выбирать таланты может только он сам.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>[name]: для выбора талантов бота нужно право «Управление талантами». Очки не потрачены, что бы ни показывало меню.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Взять под управление можно только свободного бота и только после окончательной гибели вашего персонажа.</crewswap.guard.takeover>
  <crewswap.guard.discard>Ваш персонаж сохранён, так как тело занято. Чтобы создать нового, повторите после этого раунда.</crewswap.guard.discard>
  <crewswap.guard.alive>Ваш персонаж сохранён: он жив, погибло только тело, которое вы занимали. Чтобы создать нового, повторите после этого раунда.</crewswap.guard.alive>
  <crewswap.state.well>в строю</crewswap.state.well>
  <crewswap.state.down>не может действовать</crewswap.state.down>
  <crewswap.state.dead>погиб</crewswap.state.dead>
  <crewswap.state.away>отсутствует</crewswap.state.away>
  <crewswap.state.benched>в резерве</crewswap.state.benched>
  <crewswap.state.arriving>прибудет в следующем раунде</crewswap.state.arriving>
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
  <crewswap.list.bot>бот</crewswap.list.bot>
  <crewswap.list.money>[money] кред.</crewswap.list.money>
  <crewswap.status.active>Переключение включено.</crewswap.status.active>
  <crewswap.status.fault>Сбой CrewSwap: [fault]</crewswap.status.fault>
  <crewswap.status.closed>В config.txt ошибка, поэтому до её исправления действует: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>По запросу «[text]» никто не найден. Формат: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>«[text]» подходит нескольким. Введите одну из команд:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] — [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Формат: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Для этого нужно право «Управлять настройками».</crewswap.command.admins>
  <crewswap.command.players>У консоли нет персонажа для переключения. Введите crewswap help.</crewswap.command.players>
  <crewswap.command.round>Это работает только во время раунда, когда переключение включено.</crewswap.command.round>
  <crewswap.command.campaign>Для этого нужна загруженная кампания, в которой сейчас не начинается и не заканчивается раунд.</crewswap.command.campaign>
  <crewswap.command.off>После сбоя команды отключены. Работают только !swap status и !swap home.</crewswap.command.off>
  <crewswap.command.switching>Включать и отключать переключение может только администратор. Чтобы вернуться к своему персонажу, напишите !swap home.</crewswap.command.switching>
  <crewswap.help.list>экипаж с номерами</crewswap.help.list>
  <crewswap.help.switch>выбрать персонажа по номеру, имени или профессии</crewswap.help.switch>
  <crewswap.help.next>следующий свободный персонаж</crewswap.help.next>
  <crewswap.help.prev>предыдущий свободный персонаж</crewswap.help.prev>
  <crewswap.help.home>вернуться к своему персонажу</crewswap.help.home>
  <crewswap.help.status>включено ли переключение, и настройки</crewswap.help.status>
  <crewswap.help.help>эта справка</crewswap.help.help>
  <crewswap.help.set>включить или отключить переключение либо изменить настройку из status</crewswap.help.set>
  <crewswap.help.owner>закрепить бота за игроком или открепить его</crewswap.help.owner>
  <crewswap.help.release>вернуть игрока к его персонажу</crewswap.help.release>
  <crewswap.help.give>сделать персонажа собственным для игрока</crewswap.help.give>
  <crewswap.help.check>проверить экипаж и снять блокировку лобби</crewswap.help.check>
  <crewswap.help.restore>вернуть потерянного члена экипажа</crewswap.help.restore>
  <crewswap.help.import>преобразовать кампанию Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.help.back>вернуться в предыдущее тело</crewswap.help.back>
  <crewswap.help.respawn>запросить возрождение, а пока управлять ботом</crewswap.help.respawn>
  <crewswap.help.adopt>в режиме «Смерть навсегда» сделать занятого бота своим персонажем насовсем</crewswap.help.adopt>
  <crewswap.help.bank>перевести деньги всех ботов в банк</crewswap.help.bank>
  <crewswap.setting.usage>[key] сейчас [value]. Допустимо: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] теперь [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Настройка действует до перезапуска сервера: не удалось записать config.txt: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Переключение</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Игроки могут переключаться. При отключении все возвращаются к своим персонажам.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Боты</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: игрок может занять любого бота. own: только своих и ничьих.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Защита персонажей игроков</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Только владелец может управлять персонажем игрока, брать его вещи и выбирать его таланты.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Задержка</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Секунды между переключениями игрока. К своему персонажу можно вернуться без ожидания.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Дополнительное время</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Сколько секунд продолжается раунд, когда все игроки выбыли.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Возрождать ботов</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Погибшие боты возвращаются в следующем раунде кампании, кроме режима «Смерть навсегда».</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Оповещения</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Предупреждать игрока, если оставленный им персонаж ранен, задыхается, не может действовать или погиб.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Оставаться на посту</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Тело, оставленное у штурвала, реактора или орудия, остаётся на посту, а персонаж игрока — там, где его оставили. Если отключить — как в одиночной игре.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Отсутствующие игроки</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: персонаж отсутствующего игрока отдыхает. work: он служит как бот.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Переключение в «Железном человеке»</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Разрешить переключение в режиме «Железный человек». Смерть в нём окончательна, где бы ни был игрок.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Кто может переключаться</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: все игроки. admins: только те, у кого есть право «Управлять настройками».</crewswap.setting.about.who>
  <crewswap.owner.home>[name] — персонаж игрока. Владелец может быть только у бота.</crewswap.owner.home>
  <crewswap.owner.done>[name] теперь принадлежит игроку [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] теперь никому не принадлежит.</crewswap.owner.cleared>
  <crewswap.release.done>Игрок [player] возвращён к своему персонажу.</crewswap.release.done>
  <crewswap.release.idle>Игрок [player] никого не занимает.</crewswap.release.idle>
  <crewswap.give.done>[name] теперь собственный персонаж игрока [player].</crewswap.give.done>
  <crewswap.give.campaign>Передавать персонажей можно только в кампании и не в режиме «Железный человек».</crewswap.give.campaign>
  <crewswap.give.player>Игрок [player] должен быть в раунде и не наблюдать, и в этом раунде у него уже должен был быть персонаж.</crewswap.give.player>
  <crewswap.give.taken>[name] — персонаж подключённого игрока.</crewswap.give.taken>
  <crewswap.give.body>Персонаж [name] погиб, в резерве или ждёт отключившегося игрока. Повторите в следующем раунде.</crewswap.give.body>
  <crewswap.give.respawn>[name] теперь собственный персонаж игрока [player] и появится при ближайшем возрождении или в следующем раунде. Пока [player] может управлять ботами.</crewswap.give.respawn>
  <crewswap.give.round>[name] теперь собственный персонаж игрока [player] и появится в следующем раунде. Пока [player] может управлять ботами.</crewswap.give.round>
  <crewswap.give.unmade>[player] занимает тело [name] лишь на время, хотя другой мод переносил насовсем. [reason] Исправив это, введите !swap give [number] [player]</crewswap.give.unmade>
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
  <crewswap.respawn.ask>Чтобы возродиться в этом раунде с обычной потерей навыков, напишите !swap respawn. Пока ждёте, можно управлять ботом. Иначе персонаж вернётся в следующем раунде.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Ваш персонаж появится при ближайшем возрождении или в следующем раунде. Пока можно управлять ботом.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>В этом раунде нет возрождений, поэтому ваш персонаж появится в следующем. Пока можно управлять ботом.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>В режиме «Смерть навсегда» не возрождаются. Напишите !swap next, чтобы занять бота (его можно будет сделать своим), или создайте нового персонажа.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>В режиме «Смерть навсегда» не возрождаются. Создайте нового персонажа на экране смерти или в информационном окне (Tab).</crewswap.respawn.new-character>
  <crewswap.respawn.none>В режиме «Железный человек» никто не возвращается.</crewswap.respawn.none>
  <crewswap.respawn.alive>Ваш персонаж жив. Напишите !swap home, чтобы вернуться к нему.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Ваш персонаж появится через [seconds] с, и тогда вы покинете это тело.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Вы занимаете тело [name] лишь на время. Чтобы персонаж [name] стал вашим насовсем, напишите !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>ИИ</crewswap.chat.ai>
  <crewswap.bank.done>Деньги ботов ([amount] кред.) переведены в банк.</crewswap.bank.done>
  <crewswap.job.captain>Капитан</crewswap.job.captain>
  <crewswap.job.engineer>Инженер</crewswap.job.engineer>
  <crewswap.job.mechanic>Механик</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Офицер охраны</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Врач</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Помощник</crewswap.job.assistant>
  <crewswap.switch.asked>Переключение: [name]...</crewswap.switch.asked>
  <crewswap.row.you>вы</crewswap.row.you>
  <crewswap.row.home>ваш</crewswap.row.home>
  <crewswap.row.locked>закрыт</crewswap.row.locked>
  <crewswap.row.take>Щёлкните, чтобы переключиться.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: к своему персонажу. Alt+[previous]: назад.</crewswap.row.keys>
  <crewswap.offer.question>Сделать персонажа [name] своим насовсем? Отменить это нельзя.</crewswap.offer.question>
</infotexts>
