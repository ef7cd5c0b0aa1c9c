<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="German" nowhitespace="false" translatedname="Deutsch">
  <crewswap.hint>Du kannst zu einem anderen Besatzungsmitglied wechseln: Schreib !swap in den Chat für die Liste, oder !swap help.</crewswap.hint>
  <crewswap.hint.guest>Du musst nicht auf deinen Charakter warten: Tritt der Runde bei und schreib !swap next, um bis zu seinem Spawn einen freien Bot zu steuern.</crewswap.hint.guest>
  <crewswap.mismatch>Dein CrewSwap weicht von dem des Servers ab, daher sind Klicks und Tasten aus. Die Befehle mit !swap gehen weiterhin.</crewswap.mismatch>
  <crewswap.switch.done>Du bist jetzt [name].</crewswap.switch.done>
  <crewswap.switch.dead>Du bist zurück bei [name]. Dieser Charakter ist tot.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] ist jetzt dein eigener Charakter.</crewswap.switch.adopted>
  <crewswap.switch.already>Du bist bereits [name].</crewswap.switch.already>
  <crewswap.switch.none>Sonst ist niemand frei. Schreib !swap, um den Grund zu sehen.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] ist endgültig tot.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Du hast in dieser Runde noch keinen eigenen Charakter.</crewswap.switch.homeless>
  <crewswap.switch.noback>Du warst in dieser Runde in keinem anderen Körper. Schreib !swap für die Besatzung.</crewswap.switch.noback>
  <crewswap.inactive.rival>Wechseln ist aus, weil schon eine andere Mod oder die Einstellung des Spiels Charaktere wechselt. Der Host muss eines davon abschalten.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Wechseln ist aus, um die Kampagne zu schützen. Schreib !crewswap für den Grund und sag dem Host Bescheid.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Wechseln ist aus, weil ein neueres CrewSwap diese Kampagne gespeichert hat. Der Host muss die Mod aktualisieren.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>Im Ironman-Modus ist Wechseln aus. Ein Admin kann es mit !swap ironman on erlauben.</crewswap.inactive.ironman>
  <crewswap.refused.round>Es läuft keine Runde. Wechsle, sobald sie begonnen hat.</crewswap.refused.round>
  <crewswap.refused.joining>Du trittst der Runde noch bei. Versuch es erneut, sobald du drin bist.</crewswap.refused.joining>
  <crewswap.refused.nohome>Dein jetziger Körper gehört nicht zur Besatzung, daher kannst du ihn nicht per Wechsel verlassen.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Auf diesem Server darfst du nicht wechseln. Frag einen Admin.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Du schaust zu. Beende das Zuschauen, um zu wechseln.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Beende zuerst das Gespräch.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Warte [seconds] s bis zum nächsten Wechsel.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Dieser Charakter ist nicht in deiner Besatzung im Dienst. Schreib !swap für die Liste.</crewswap.refused.invalid>
  <crewswap.refused.taken>[name] ist schon besetzt. Wähle jemand anderen.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] ist tot, außer Gefecht oder fort. Wähle jemand anderen oder kehre mit !swap home zurück.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] gehört einem anderen Spieler. Wähle jemand anderen.</crewswap.refused.not-yours>
  <crewswap.refused.off>Wechseln ist aus. Ein Admin kann es mit !swap on einschalten.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] kommt erst nächste Runde. Wähle jemand anderen.</crewswap.refused.arriving>
  <crewswap.refused.veto>Du kannst nicht zu [name] wechseln: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>Dein geliehener Körper ist gestorben. Schreib !swap, um einen anderen zu wählen.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Der Besitzer braucht diesen Charakter, daher bist du zurück bei deinem eigenen.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Dieser Bot wurde auf die Reservebank gesetzt, daher hast du ihn verlassen.</crewswap.moved.benched>
  <crewswap.moved.fired>Dieser Bot wurde gefeuert, daher hast du ihn verlassen.</crewswap.moved.fired>
  <crewswap.moved.released>Ein Admin hat dich zu deinem Charakter zurückgeschickt.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap hatte einen Fehler und hat dich zum Schutz der Kampagne zu deinem Charakter zurückgeschickt.</crewswap.moved.fault>
  <crewswap.moved.final>Dein eigener Charakter ist endgültig tot, daher hast du den geliehenen Körper verlassen.</crewswap.moved.final>
  <crewswap.moved.off>Ein Admin hat das Wechseln ausgeschaltet, daher bist du zurück bei deinem Charakter.</crewswap.moved.off>
  <crewswap.moved.respawned>Dein eigener Charakter spawnt, daher hast du den geliehenen Körper verlassen.</crewswap.moved.respawned>
  <crewswap.alert.down>Dein Charakter [name] ist außer Gefecht und kann nicht handeln.</crewswap.alert.down>
  <crewswap.alert.dead>Dein Charakter [name] ist gestorben.</crewswap.alert.dead>
  <crewswap.alert.hurt>Dein Charakter [name] nimmt Schaden. Schreib !swap home, um zurückzukehren.</crewswap.alert.hurt>
  <crewswap.alert.air>Dein Charakter [name] bekommt zu wenig Luft. Schreib !swap home, um zurückzukehren.</crewswap.alert.air>
  <crewswap.alert.pressure>Dein Charakter [name] wird vom Druck zerquetscht. Schreib sofort !swap home.</crewswap.alert.pressure>
  <crewswap.grace.start>Alle Spieler sind außer Gefecht. Die Runde läuft noch [seconds] s: Schreib !swap next, um weiterzuspielen.</crewswap.grace.start>
  <crewswap.grace.warning>Noch [seconds] s zum Wechseln: Schreib !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Die Nachfrist zum Wechseln ist vorbei.</crewswap.grace.end>
  <crewswap.guard.bench>[name] ist ein Spielercharakter und kann nicht auf die Reservebank.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] ist ein Spielercharakter und kann nicht gefeuert werden.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] ist ein Spielercharakter und kann hier nicht umbenannt werden.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] ist ein Spielercharakter. Nur der Besitzer kann die Talente wählen.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Um Talente für den Bot [name] zu wählen, brauchst du die Berechtigung „Talente verwalten“. Es wurde kein Punkt ausgegeben, egal was dein Menü zeigt.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Du kannst nur einen Bot übernehmen, den niemand steuert, und erst, wenn dein eigener Charakter endgültig tot ist.</crewswap.guard.takeover>
  <crewswap.guard.discard>Dein Charakter bleibt erhalten, weil gerade ein Körper geliehen ist. Einen neuen kannst du nach dieser Runde erstellen.</crewswap.guard.discard>
  <crewswap.guard.alive>Dein Charakter bleibt erhalten: Er lebt, nur der geliehene Körper ist gestorben. Einen neuen kannst du nach dieser Runde erstellen.</crewswap.guard.alive>
  <crewswap.state.well>wohlauf</crewswap.state.well>
  <crewswap.state.down>außer Gefecht</crewswap.state.down>
  <crewswap.state.dead>tot</crewswap.state.dead>
  <crewswap.state.away>fort</crewswap.state.away>
  <crewswap.state.benched>auf der Reservebank</crewswap.state.benched>
  <crewswap.state.arriving>kommt nächste Runde</crewswap.state.arriving>
  <crewswap.list.empty>Es gibt noch keine Besatzung.</crewswap.list.empty>
  <crewswap.list.free>frei</crewswap.list.free>
  <crewswap.list.driven>gesteuert von [player]</crewswap.list.driven>
  <crewswap.list.yours>dein Charakter</crewswap.list.yours>
  <crewswap.list.home>Charakter von [player]</crewswap.list.home>
  <crewswap.list.absent>Charakter eines abwesenden Spielers</crewswap.list.absent>
  <crewswap.list.owned>gehört [player]</crewswap.list.owned>
  <crewswap.list.reserved>gehört einem abwesenden Spieler</crewswap.list.reserved>
  <crewswap.list.more>Nicht gezeigte Charaktere abwesender Spieler: [count]. Ein Admin findet sie mit !swap list und einem Namen.</crewswap.list.more>
  <crewswap.list.cut>Und noch [count]. Gib mehr vom Namen ein.</crewswap.list.cut>
  <crewswap.list.bot>Bot</crewswap.list.bot>
  <crewswap.list.money>[money] MK</crewswap.list.money>
  <crewswap.status.active>Wechseln ist an.</crewswap.status.active>
  <crewswap.status.fault>CrewSwap-Fehler in [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt enthält einen Fehler. Bis er behoben ist, gilt: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Niemand passt zu „[text]“. Eingabe: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>„[text]“ ist mehrdeutig. Schreib einen dieser Befehle:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] für [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Eingabe: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Dafür brauchst du die Berechtigung „Einstellungen verwalten“.</crewswap.command.admins>
  <crewswap.command.players>Die Konsole hat keinen Charakter zum Wechseln. Gib crewswap help ein.</crewswap.command.players>
  <crewswap.command.round>Das geht nur während einer Runde, in der Wechseln an ist.</crewswap.command.round>
  <crewswap.command.campaign>Dafür muss eine Kampagne geladen sein, in der gerade keine Runde beginnt oder endet.</crewswap.command.campaign>
  <crewswap.command.off>Nach einem Fehler sind die Befehle aus. Nur !swap status und !swap home gehen noch.</crewswap.command.off>
  <crewswap.command.switching>Nur ein Admin kann das Wechseln ein- oder ausschalten. Mit !swap home kehrst du zu deinem Charakter zurück.</crewswap.command.switching>
  <crewswap.help.list>die Besatzung, nummeriert</crewswap.help.list>
  <crewswap.help.switch>per Nummer, Name oder Job in einen Körper wechseln</crewswap.help.switch>
  <crewswap.help.next>zum nächsten freien Körper wechseln</crewswap.help.next>
  <crewswap.help.prev>zum vorigen freien Körper wechseln</crewswap.help.prev>
  <crewswap.help.home>zurück zu deinem eigenen Charakter</crewswap.help.home>
  <crewswap.help.status>ob Wechseln an ist, und die Einstellungen</crewswap.help.status>
  <crewswap.help.help>diese Liste</crewswap.help.help>
  <crewswap.help.set>Wechseln ein- oder ausschalten oder eine Einstellung aus status ändern</crewswap.help.set>
  <crewswap.help.owner>einen Bot einem Spieler oder niemandem zuweisen</crewswap.help.owner>
  <crewswap.help.release>einen Spieler zu seinem Charakter zurückschicken</crewswap.help.release>
  <crewswap.help.give>einem Spieler einen Charakter als eigenen geben</crewswap.help.give>
  <crewswap.help.check>die Besatzung prüfen und eine gesperrte Lobby freigeben</crewswap.help.check>
  <crewswap.help.restore>ein verlorenes Besatzungsmitglied zurückholen</crewswap.help.restore>
  <crewswap.help.import>eine Kampagne von Multiplayer Crew Manager umwandeln</crewswap.help.import>
  <crewswap.help.back>zurück in den zuvor gesteuerten Körper</crewswap.help.back>
  <crewswap.help.respawn>einen Respawn anfordern und solange einen Bot steuern</crewswap.help.respawn>
  <crewswap.help.adopt>bei Permadeath den gesteuerten Bot dauerhaft zu deinem Charakter machen</crewswap.help.adopt>
  <crewswap.help.bank>das Geld aller Bots auf die Bank überweisen</crewswap.help.bank>
  <crewswap.setting.usage>[key] steht auf [value]. Erlaubt: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] steht jetzt auf [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Das gilt nur bis zum Serverneustart, weil config.txt nicht geschrieben werden konnte: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Wechseln</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Spieler können wechseln. Beim Ausschalten kehren alle zu ihrem Charakter zurück.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Bots</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: Spieler dürfen jeden Bot steuern. own: nur eigene Bots und solche ohne Besitzer.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Spielercharaktere schützen</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Nur der Besitzer darf einen Spielercharakter steuern, dessen Gegenstände nehmen oder dessen Talente wählen.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Abklingzeit</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Sekunden zwischen zwei Wechseln eines Spielers. Zum eigenen Charakter geht es immer sofort.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Nachfrist</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Sekunden, die eine Runde weiterläuft, wenn alle Spieler außer Gefecht sind.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Bots wiederbeleben</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Tote Bots kehren in der nächsten Runde einer Kampagne zurück, außer bei Permadeath.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Warnungen</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Warnt Spieler, wenn ihr zurückgelassener Charakter verletzt wird, zu wenig Luft hat, außer Gefecht ist oder stirbt.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Posten halten</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Wer an Ruder, Reaktor oder Geschütz zurückgelassen wird, hält den Posten, und ein Spielercharakter bleibt, wo er ist. Aus: wie im Einzelspieler.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Abwesende Spieler</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: Der Charakter eines abwesenden Spielers ruht. work: Er dient als Bot.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Wechseln bei Ironman</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Erlaubt das Wechseln im Ironman-Modus. Ein Tod ist dort endgültig, egal wo der Spieler gerade ist.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Wer wechseln darf</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: alle Spieler. admins: nur wer die Berechtigung „Einstellungen verwalten“ hat.</crewswap.setting.about.who>
  <crewswap.owner.home>[name] ist ein Spielercharakter. Nur ein Bot kann zugewiesen werden.</crewswap.owner.home>
  <crewswap.owner.done>[name] gehört jetzt [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] gehört jetzt niemandem.</crewswap.owner.cleared>
  <crewswap.release.done>[player] wurde zum eigenen Charakter zurückgeschickt.</crewswap.release.done>
  <crewswap.release.idle>[player] hat keinen Körper geliehen.</crewswap.release.idle>
  <crewswap.give.done>[name] ist jetzt der eigene Charakter von [player].</crewswap.give.done>
  <crewswap.give.campaign>Charaktere lassen sich nur in einer Kampagne vergeben, und nicht im Ironman-Modus.</crewswap.give.campaign>
  <crewswap.give.player>[player] muss in der Runde sein, darf nicht zuschauen und muss darin schon einen Charakter gehabt haben.</crewswap.give.player>
  <crewswap.give.taken>[name] ist der Charakter eines verbundenen Spielers.</crewswap.give.taken>
  <crewswap.give.body>[name] ist tot, auf der Reservebank oder ruht. Versuch es nächste Runde erneut.</crewswap.give.body>
  <crewswap.give.respawn>[name] ist jetzt der Charakter von [player] und kommt mit dem nächsten Respawn, sonst nächste Runde. Bis dahin kann [player] Bots steuern.</crewswap.give.respawn>
  <crewswap.give.round>[name] ist jetzt der Charakter von [player] und kommt nächste Runde. Bis dahin kann [player] Bots steuern.</crewswap.give.round>
  <crewswap.give.unmade>[player] leiht [name] nur, obwohl eine andere Mod es dauerhaft wollte. [reason] Ist das behoben, schreib !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Prüfung bestanden: [count] in der Besatzung, alle genau einmal gespeichert.</crewswap.check.passed>
  <crewswap.check.failed>Prüfung fehlgeschlagen: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>Die Besatzung ließ sich nicht sicher speichern. Der letzte intakte Spielstand ist unberührt, diese Runde liegt daneben in der Kampagne „rescue [number]“.</crewswap.lobby.rescued>
  <crewswap.lobby.held>Diese Kampagne ist gesperrt, bis ein Admin !swap check schreibt.</crewswap.lobby.held>
  <crewswap.lobby.released>Die Kampagne kann wieder gestartet werden.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>Die Besatzung ließ sich nicht sicher speichern, auch nicht als Rettungskampagne: Vielleicht ist der Datenträger voll. Der letzte intakte Spielstand ist unberührt.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Es gibt niemanden zum Zurückholen.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Im Ironman-Modus kommt niemand zurück.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] ist noch in der Besatzung.</crewswap.restore.present>
  <crewswap.restore.done>[name] kehrt nächste Runde als Bot zur Besatzung zurück.</crewswap.restore.done>
  <crewswap.import.found>Diese Kampagne enthält [count] Charaktere von Multiplayer Crew Manager. Ein Admin kann !swap import schreiben. Starte erneut, um vorerst ohne sie zu spielen.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm macht diese [count] zu Bots und lässt [repeats] doppelte Einträge aus:</crewswap.import.preview>
  <crewswap.import.nothing>Es gibt nichts zu importieren.</crewswap.import.nothing>
  <crewswap.import.lobby>Beende zuerst die Runde: Importiert wird in der Lobby.</crewswap.import.lobby>
  <crewswap.import.failed>Der Import wurde abgebrochen: [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] Charaktere sind jetzt Bots. Während einer Runde macht !swap give einen davon zum Spielercharakter.</crewswap.import.done>
  <crewswap.files.spare>Die Charakterdatei der Kampagne war beschädigt und wurde durch die Kopie von CrewSwap ersetzt. Nichts ist verloren.</crewswap.files.spare>
  <crewswap.files.restored>Die Kampagnendateien waren beschädigt, daher ist der neueste intakte Spielstand aus [backup] zurück. Die beschädigten Dateien liegen daneben.</crewswap.files.restored>
  <crewswap.files.lost>Die Kampagnendateien und alle Backups sind beschädigt. Nichts wurde geändert. Der Host muss eine .save samt _CharacterData.xml vom selben Zeitpunkt zurücklegen und neu laden.</crewswap.files.lost>
  <crewswap.files.backup>Dieses Backup ist beschädigt, nichts wurde geändert. Lade ein anderes oder die Kampagne selbst.</crewswap.files.backup>
  <crewswap.files.unsaved>Die Kampagne konnte nicht gespeichert werden, der vorige Spielstand gilt weiter. Sag dem Host Bescheid: Vielleicht ist der Datenträger voll.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Schreib !swap respawn, um mit dem üblichen Fertigkeitsverlust in dieser Runde zu respawnen. Bis dahin kannst du einen Bot steuern. Sonst kommt dein Charakter nächste Runde.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Dein Charakter kommt mit dem nächsten Respawn, sonst nächste Runde. Bis dahin kannst du einen Bot steuern.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>In dieser Runde gibt es keine Respawns, dein Charakter kommt also nächste Runde. Bis dahin kannst du einen Bot steuern.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Bei Permadeath respawnt niemand. Leih dir mit !swap next einen Bot, den du dann behalten kannst, oder erstelle einen neuen Charakter.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Bei Permadeath respawnt niemand. Erstelle im Todesbildschirm oder im Info-Reiter (Tab) einen neuen Charakter.</crewswap.respawn.new-character>
  <crewswap.respawn.none>Im Ironman-Modus kommt niemand zurück.</crewswap.respawn.none>
  <crewswap.respawn.alive>Dein eigener Charakter lebt. Schreib !swap home, um zu ihm zurückzukehren.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Dein Charakter spawnt in [seconds] s, dann verlässt du diesen Körper.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Du leihst [name] nur. Um [name] dauerhaft zu deinem Charakter zu machen, schreib !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>KI</crewswap.chat.ai>
  <crewswap.bank.done>Die [amount] MK der Bots liegen jetzt auf der Bank.</crewswap.bank.done>
  <crewswap.job.captain>Kapitän</crewswap.job.captain>
  <crewswap.job.engineer>Ingenieur</crewswap.job.engineer>
  <crewswap.job.mechanic>Mechaniker</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Sicherheitsoffizier</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Arzt</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Assistent</crewswap.job.assistant>
  <crewswap.switch.asked>Wechsel zu [name]...</crewswap.switch.asked>
  <crewswap.row.you>du</crewswap.row.you>
  <crewswap.row.home>deiner</crewswap.row.home>
  <crewswap.row.locked>gesperrt</crewswap.row.locked>
  <crewswap.row.take>Zum Wechseln klicken.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: zum eigenen Charakter. Alt+[previous]: zurück.</crewswap.row.keys>
  <crewswap.offer.question>[name] dauerhaft zu deinem eigenen Charakter machen? Das lässt sich nicht rückgängig machen.</crewswap.offer.question>
</infotexts>
