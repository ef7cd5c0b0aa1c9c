<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Castilian Spanish" nowhitespace="false" translatedname="Castellano">
  <crewswap.hint>Puedes cambiar a otro miembro de la tripulación: escribe !swap en el chat para ver la lista, o !swap help.</crewswap.hint>
  <crewswap.hint.guest>No hace falta que esperes a tu personaje: únete al turno y escribe !swap next para controlar un bot libre hasta que aparezca.</crewswap.hint.guest>
  <crewswap.mismatch>Tu CrewSwap no coincide con el del servidor, así que los clics y las teclas están desactivados. Los comandos !swap siguen funcionando.</crewswap.mismatch>
  <crewswap.switch.done>Ahora eres [name].</crewswap.switch.done>
  <crewswap.switch.dead>Has vuelto a [name], que está sin vida.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] es ahora tu propio personaje.</crewswap.switch.adopted>
  <crewswap.switch.already>Ya eres [name].</crewswap.switch.already>
  <crewswap.switch.none>No hay nadie más libre. Escribe !swap para ver por qué.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] ha muerto para siempre.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Aún no tienes personaje propio en este turno.</crewswap.switch.homeless>
  <crewswap.switch.noback>No has estado en otro cuerpo en este turno. Escribe !swap para ver la tripulación.</crewswap.switch.noback>
  <crewswap.inactive.rival>El cambio de personaje está desactivado porque ya lo hace otro mod o el ajuste del propio juego. El anfitrión debe desactivar uno de ellos.</crewswap.inactive.rival>
  <crewswap.inactive.fault>El cambio de personaje está desactivado para proteger la campaña. Escribe !crewswap para ver el motivo y avisa al anfitrión.</crewswap.inactive.fault>
  <crewswap.inactive.newer>El cambio de personaje está desactivado porque un CrewSwap más reciente ha guardado esta campaña. El anfitrión debe actualizar el mod.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>El cambio de personaje está desactivado en el modo Hombre de hierro. Un administrador puede permitirlo con !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>No hay ningún turno en curso. Cambia cuando haya empezado.</crewswap.refused.round>
  <crewswap.refused.joining>Aún no has terminado de unirte al turno. Vuelve a intentarlo cuando estés dentro.</crewswap.refused.joining>
  <crewswap.refused.nohome>Tu cuerpo actual no es de la tripulación, así que no puedes dejarlo cambiando de personaje.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Este servidor no te permite cambiar de personaje. Habla con un administrador.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Estás observando. Deja de observar para cambiar de personaje.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Termina primero la conversación.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Espera [seconds] s antes de volver a cambiar.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Ese personaje no está de servicio en tu tripulación. Escribe !swap para ver la lista.</crewswap.refused.invalid>
  <crewswap.refused.taken>Alguien más tiene a [name]. Elige otro personaje.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] está sin vida, fuera de combate o ausente. Elige otro personaje o vuelve con !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] pertenece a otro jugador. Elige otro personaje.</crewswap.refused.not-yours>
  <crewswap.refused.off>El cambio de personaje está desactivado. Un administrador puede activarlo con !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] llega en el próximo turno. Elige otro personaje.</crewswap.refused.arriving>
  <crewswap.refused.veto>No puedes controlar a [name]: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>El cuerpo que tenías prestado ha muerto. Escribe !swap para elegir otro.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Su dueño necesita ese personaje, así que has vuelto al tuyo.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Ese bot ha pasado a la reserva, así que lo has dejado.</crewswap.moved.benched>
  <crewswap.moved.fired>Han despedido a ese bot, así que lo has dejado.</crewswap.moved.fired>
  <crewswap.moved.released>Un administrador te ha devuelto a tu personaje.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap ha tenido un fallo y te ha devuelto a tu personaje para proteger la campaña.</crewswap.moved.fault>
  <crewswap.moved.final>Tu personaje ha muerto para siempre, así que has dejado el cuerpo prestado.</crewswap.moved.final>
  <crewswap.moved.off>Un administrador ha desactivado el cambio de personaje, así que has vuelto al tuyo.</crewswap.moved.off>
  <crewswap.moved.respawned>Tu personaje está apareciendo, así que has dejado el cuerpo prestado.</crewswap.moved.respawned>
  <crewswap.alert.down>Tu personaje [name] está fuera de combate y no puede actuar.</crewswap.alert.down>
  <crewswap.alert.dead>Tu personaje [name] ha muerto.</crewswap.alert.dead>
  <crewswap.alert.hurt>Tu personaje [name] está recibiendo daño. Escribe !swap home para volver.</crewswap.alert.hurt>
  <crewswap.alert.air>A tu personaje [name] le falta el aire. Escribe !swap home para volver.</crewswap.alert.air>
  <crewswap.alert.pressure>La presión está aplastando a tu personaje [name]. Escribe !swap home ya.</crewswap.alert.pressure>
  <crewswap.grace.start>Todos los jugadores están fuera de combate. El turno sigue [seconds] s más: escribe !swap next para continuar.</crewswap.grace.start>
  <crewswap.grace.warning>Quedan [seconds] s para cambiar: escribe !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Se ha acabado el tiempo extra para cambiar.</crewswap.grace.end>
  <crewswap.guard.bench>[name] es el personaje de un jugador y no puede pasar a la reserva.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] es el personaje de un jugador y no se puede despedir.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] es el personaje de un jugador y no se le puede cambiar el nombre aquí.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] es el personaje de un jugador. Solo ese jugador puede elegir sus talentos.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Para elegir los talentos del bot [name] hace falta el permiso «Gestionar talentos». No se ha gastado ningún punto, diga lo que diga tu menú.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Solo puedes quedarte con un bot que nadie controle, y solo cuando tu personaje haya muerto para siempre.</crewswap.guard.takeover>
  <crewswap.guard.discard>Tu personaje se conserva porque hay un cuerpo prestado. Para crear uno nuevo, vuelve a pedirlo tras este turno.</crewswap.guard.discard>
  <crewswap.guard.alive>Tu personaje se conserva: está vivo y solo ha muerto el cuerpo prestado. Para crear uno nuevo, vuelve a pedirlo tras este turno.</crewswap.guard.alive>
  <crewswap.state.well>bien</crewswap.state.well>
  <crewswap.state.down>fuera de combate</crewswap.state.down>
  <crewswap.state.dead>sin vida</crewswap.state.dead>
  <crewswap.state.away>ausente</crewswap.state.away>
  <crewswap.state.benched>en la reserva</crewswap.state.benched>
  <crewswap.state.arriving>llega en el próximo turno</crewswap.state.arriving>
  <crewswap.list.empty>Aún no hay tripulación.</crewswap.list.empty>
  <crewswap.list.free>libre</crewswap.list.free>
  <crewswap.list.driven>en manos de [player]</crewswap.list.driven>
  <crewswap.list.yours>tu personaje</crewswap.list.yours>
  <crewswap.list.home>personaje de [player]</crewswap.list.home>
  <crewswap.list.absent>personaje de un jugador ausente</crewswap.list.absent>
  <crewswap.list.owned>pertenece a [player]</crewswap.list.owned>
  <crewswap.list.reserved>pertenece a un jugador ausente</crewswap.list.reserved>
  <crewswap.list.more>Personajes de jugadores ausentes sin mostrar: [count]. Un administrador puede buscar uno con !swap list y un nombre.</crewswap.list.more>
  <crewswap.list.cut>Y [count] más. Escribe más letras del nombre.</crewswap.list.cut>
  <crewswap.list.bot>bot</crewswap.list.bot>
  <crewswap.list.money>[money] mr</crewswap.list.money>
  <crewswap.status.active>El cambio de personaje está activado.</crewswap.status.active>
  <crewswap.status.fault>Fallo de CrewSwap en [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt tiene un error, así que hasta que se corrija se aplica esto: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Nadie coincide con «[text]». Uso: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>«[text]» tiene varias coincidencias. Escribe uno de estos comandos:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] para [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Uso: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Para eso hace falta el permiso «Gestionar ajustes».</crewswap.command.admins>
  <crewswap.command.players>La consola no tiene personaje que cambiar. Escribe crewswap help.</crewswap.command.players>
  <crewswap.command.round>Eso solo funciona durante un turno con el cambio de personaje activado.</crewswap.command.round>
  <crewswap.command.campaign>Para eso hace falta una campaña cargada que no esté empezando ni terminando un turno.</crewswap.command.campaign>
  <crewswap.command.off>Los comandos están desactivados tras un fallo. Solo funcionan !swap status y !swap home.</crewswap.command.off>
  <crewswap.command.switching>Solo un administrador puede activar o desactivar el cambio de personaje. Para volver al tuyo, escribe !swap home.</crewswap.command.switching>
  <crewswap.help.list>la tripulación, numerada</crewswap.help.list>
  <crewswap.help.switch>ocupar un cuerpo por número, nombre o puesto</crewswap.help.switch>
  <crewswap.help.next>ocupar el siguiente cuerpo libre</crewswap.help.next>
  <crewswap.help.prev>ocupar el anterior cuerpo libre</crewswap.help.prev>
  <crewswap.help.home>volver a tu personaje</crewswap.help.home>
  <crewswap.help.status>si el cambio está activado, y los ajustes</crewswap.help.status>
  <crewswap.help.help>esta lista</crewswap.help.help>
  <crewswap.help.set>activar o desactivar el cambio, o modificar un ajuste de los que muestra status</crewswap.help.set>
  <crewswap.help.owner>asignar un bot a un jugador, o a nadie</crewswap.help.owner>
  <crewswap.help.release>devolver a un jugador a su personaje</crewswap.help.release>
  <crewswap.help.give>dar a un jugador un personaje como propio</crewswap.help.give>
  <crewswap.help.check>comprobar la tripulación y desbloquear la sala</crewswap.help.check>
  <crewswap.help.restore>recuperar a un tripulante perdido</crewswap.help.restore>
  <crewswap.help.import>convertir una campaña de Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.help.back>volver al cuerpo que controlabas antes</crewswap.help.back>
  <crewswap.help.respawn>pedir reaparecer y controlar un bot mientras tanto</crewswap.help.respawn>
  <crewswap.help.adopt>en Muerte permanente, quedarte para siempre con el bot que controlas</crewswap.help.adopt>
  <crewswap.help.bank>pasar al banco el dinero de todos los bots</crewswap.help.bank>
  <crewswap.setting.usage>[key] está en [value]. Valores permitidos: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] está ahora en [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Se aplica hasta que se reinicie el servidor, porque no se ha podido escribir config.txt: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Cambio de personaje</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Los jugadores pueden cambiar de personaje. Al desactivarlo, cada uno vuelve al suyo.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Bots</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: los jugadores pueden controlar cualquier bot. own: solo los suyos y los que no tienen dueño.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Proteger personajes de jugadores</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Solo su dueño puede controlar el personaje de un jugador, coger sus objetos o elegir sus talentos.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Tiempo de espera</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Segundos entre dos cambios de un jugador. Volver al personaje propio es siempre inmediato.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Tiempo extra</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Segundos que sigue un turno mientras todos los jugadores están fuera de combate.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Revivir bots</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Los bots muertos vuelven en el siguiente turno de una campaña, salvo en Muerte permanente.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Avisos</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Avisa a un jugador si el personaje que ha dejado recibe daño, se queda sin aire, cae o muere.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Mantener puestos</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Un cuerpo dejado al timón, en el reactor o en una torreta mantiene ese puesto, y el personaje de un jugador se queda donde está. Desactivado: como en el modo de un jugador.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Jugadores ausentes</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: el personaje de un jugador ausente descansa. work: trabaja como bot.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Cambio en Hombre de hierro</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Permite cambiar en el modo Hombre de hierro. Ahí la muerte es definitiva, esté donde esté el jugador.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Quién puede cambiar</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: todos los jugadores. admins: solo quienes tengan el permiso «Gestionar ajustes».</crewswap.setting.about.who>
  <crewswap.owner.home>[name] es el personaje de un jugador. Solo se pueden asignar bots.</crewswap.owner.home>
  <crewswap.owner.done>[name] pertenece ahora a [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] ya no pertenece a nadie.</crewswap.owner.cleared>
  <crewswap.release.done>[player] ha vuelto a su personaje.</crewswap.release.done>
  <crewswap.release.idle>[player] no tiene ningún cuerpo prestado.</crewswap.release.idle>
  <crewswap.give.done>[name] es ahora el personaje de [player].</crewswap.give.done>
  <crewswap.give.campaign>Solo se pueden dar personajes en una campaña, y no en el modo Hombre de hierro.</crewswap.give.campaign>
  <crewswap.give.player>[player] debe estar en el turno, no estar observando y haber tenido un personaje en él.</crewswap.give.player>
  <crewswap.give.taken>[name] es el personaje de un jugador conectado.</crewswap.give.taken>
  <crewswap.give.body>[name] está sin vida, en la reserva o descansando. Inténtalo en el próximo turno.</crewswap.give.body>
  <crewswap.give.respawn>[name] es ahora el personaje de [player] y llega con la próxima reaparición o, si no, en el próximo turno. Hasta entonces, [player] puede controlar bots.</crewswap.give.respawn>
  <crewswap.give.round>[name] es ahora el personaje de [player] y llega en el próximo turno. Hasta entonces, [player] puede controlar bots.</crewswap.give.round>
  <crewswap.give.unmade>[player] solo tiene a [name] en préstamo, aunque otro mod quería un cambio definitivo. [reason] Una vez resuelto, escribe !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Comprobación superada: [count] tripulantes, cada uno guardado una sola vez.</crewswap.check.passed>
  <crewswap.check.failed>La comprobación ha fallado: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>No se ha podido guardar la tripulación de forma segura. La última partida válida sigue intacta y este turno está a su lado, en la campaña «rescue [number]».</crewswap.lobby.rescued>
  <crewswap.lobby.held>Esta campaña está bloqueada hasta que un administrador escriba !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>Ya se puede volver a iniciar la campaña.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>No se ha podido guardar la tripulación de forma segura ni crear una campaña de rescate: puede que el disco esté lleno. La última partida válida sigue intacta.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>No hay nadie a quien recuperar.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Nadie vuelve en el modo Hombre de hierro.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] sigue en la tripulación.</crewswap.restore.present>
  <crewswap.restore.done>[name] vuelve a la tripulación como bot en el próximo turno.</crewswap.restore.done>
  <crewswap.import.found>Esta campaña contiene [count] personajes de Multiplayer Crew Manager. Un administrador puede escribir !swap import. Iníciala de nuevo para jugar sin ellos por ahora.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm convierte en bots a estos [count] y omite [repeats] registros repetidos:</crewswap.import.preview>
  <crewswap.import.nothing>No hay nada que importar.</crewswap.import.nothing>
  <crewswap.import.lobby>Termina primero el turno: se importa desde la sala del servidor.</crewswap.import.lobby>
  <crewswap.import.failed>La importación se ha detenido: [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] personajes son ahora bots. Durante un turno, !swap give convierte a uno en el personaje de un jugador.</crewswap.import.done>
  <crewswap.files.spare>El archivo de personajes de la campaña estaba dañado y se ha sustituido por la copia de CrewSwap. No se ha perdido nada.</crewswap.files.spare>
  <crewswap.files.restored>Los archivos de la campaña estaban dañados, así que se ha recuperado la última partida intacta, de [backup]. Los dañados se conservan a su lado.</crewswap.files.restored>
  <crewswap.files.lost>La campaña y todas sus copias de seguridad están dañadas. No se ha cambiado nada. El anfitrión debe reponer un .save y su _CharacterData.xml del mismo momento y volver a cargar.</crewswap.files.lost>
  <crewswap.files.backup>Esa copia de seguridad está dañada y no se ha cambiado nada. Carga otra, o la propia campaña.</crewswap.files.backup>
  <crewswap.files.unsaved>No se ha podido guardar la campaña, y sigue valiendo la partida anterior. Avisa al anfitrión: puede que el disco esté lleno.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Para reaparecer en este turno, con la pérdida de habilidad habitual, escribe !swap respawn. Mientras, puedes controlar un bot. Si no, tu personaje vuelve en el próximo turno.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Tu personaje llega con la próxima reaparición o, si no, en el próximo turno. Hasta entonces puedes controlar un bot.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>En este turno no hay reapariciones, así que tu personaje llega en el próximo. Hasta entonces puedes controlar un bot.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Nadie reaparece en Muerte permanente. Escribe !swap next para tomar prestado un bot, que luego podrás quedarte, o crea un personaje nuevo.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Nadie reaparece en Muerte permanente. Crea un personaje nuevo desde la pantalla de muerte o la pestaña Info (Tab).</crewswap.respawn.new-character>
  <crewswap.respawn.none>Nadie vuelve en el modo Hombre de hierro.</crewswap.respawn.none>
  <crewswap.respawn.alive>Tu personaje está vivo. Escribe !swap home para volver a él.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Tu personaje aparece en [seconds] s, y entonces dejarás este cuerpo.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Solo tienes a [name] en préstamo. Para que [name] sea tu personaje para siempre, escribe !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>IA</crewswap.chat.ai>
  <crewswap.bank.done>Los [amount] mr de los bots están ahora en el banco.</crewswap.bank.done>
  <crewswap.job.captain>Capitán</crewswap.job.captain>
  <crewswap.job.engineer>Ingeniero</crewswap.job.engineer>
  <crewswap.job.mechanic>Mecánico</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Agente de seguridad</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Médico</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Ayudante</crewswap.job.assistant>
  <crewswap.switch.asked>Cambiando a [name]...</crewswap.switch.asked>
  <crewswap.row.you>tú</crewswap.row.you>
  <crewswap.row.home>tuyo</crewswap.row.home>
  <crewswap.row.locked>bloqueado</crewswap.row.locked>
  <crewswap.row.take>Haz clic para cambiar.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: ir a tu personaje. Alt+[previous]: volver al anterior.</crewswap.row.keys>
  <crewswap.offer.question>¿Quieres que [name] sea tu personaje para siempre? No se puede deshacer.</crewswap.offer.question>
</infotexts>
