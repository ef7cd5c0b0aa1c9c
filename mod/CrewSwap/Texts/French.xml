<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="French" nowhitespace="false" translatedname="Français">
  <crewswap.hint>Vous pouvez incarner un autre membre d'équipage : tapez !swap dans le chat pour la liste, ou !swap help.</crewswap.hint>
  <crewswap.hint.guest>Inutile d'attendre votre personnage : rejoignez la manche et tapez !swap next pour contrôler un bot libre jusqu'à son apparition.</crewswap.hint.guest>
  <crewswap.mismatch>Votre CrewSwap diffère de celui du serveur : clics et touches sont désactivés. Les commandes !swap fonctionnent toujours.</crewswap.mismatch>
  <crewswap.switch.done>Vous incarnez maintenant [name].</crewswap.switch.done>
  <crewswap.switch.dead>Vous revenez à [name], mais ce personnage est mort.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] est désormais votre personnage.</crewswap.switch.adopted>
  <crewswap.switch.already>Vous incarnez déjà [name].</crewswap.switch.already>
  <crewswap.switch.none>Personne d'autre n'est libre. Tapez !swap pour savoir pourquoi.</crewswap.switch.none>
  <crewswap.switch.unavailable>Le personnage [name] est mort pour de bon.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Vous n'avez pas encore de personnage à vous dans cette manche.</crewswap.switch.homeless>
  <crewswap.switch.noback>Vous n'avez occupé aucun autre corps dans cette manche. Tapez !swap pour voir l'équipage.</crewswap.switch.noback>
  <crewswap.inactive.rival>Le changement de personnage est désactivé : un autre mod ou le paramètre du jeu s'en charge déjà. L'hôte doit en désactiver un.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Le changement de personnage est désactivé pour protéger la campagne. Tapez !crewswap pour la raison et prévenez l'hôte.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Le changement de personnage est désactivé : un CrewSwap plus récent a sauvegardé cette campagne. L'hôte doit mettre le mod à jour.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>Le changement de personnage est désactivé en mode Homme de fer. Un admin peut l'autoriser avec !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>Aucune manche en cours. Changez de personnage une fois qu'elle aura commencé.</crewswap.refused.round>
  <crewswap.refused.joining>Vous n'avez pas fini de rejoindre la manche. Réessayez une fois en jeu.</crewswap.refused.joining>
  <crewswap.refused.nohome>Votre corps actuel ne fait pas partie de l'équipage : impossible de le quitter en changeant de personnage.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Ce serveur ne vous permet pas de changer de personnage. Demandez à un admin.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Vous observez la partie. Cessez d'observer pour changer de personnage.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Terminez d'abord la conversation.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Attendez [seconds] s avant de changer à nouveau.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Ce personnage n'est pas en service dans votre équipage. Tapez !swap pour la liste.</crewswap.refused.invalid>
  <crewswap.refused.taken>Quelqu'un d'autre occupe [name]. Choisissez un autre personnage.</crewswap.refused.taken>
  <crewswap.refused.unavailable>Le personnage [name] est mort, à terre ou absent. Choisissez-en un autre, ou revenez avec !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] appartient à un autre joueur. Choisissez un autre personnage.</crewswap.refused.not-yours>
  <crewswap.refused.off>Le changement de personnage est désactivé. Un admin peut l'activer avec !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] arrive à la prochaine manche. Choisissez un autre personnage.</crewswap.refused.arriving>
  <crewswap.refused.veto>Vous ne pouvez pas incarner [name] : [reason]</crewswap.refused.veto>
  <crewswap.moved.died>Le corps que vous empruntiez est mort. Tapez !swap pour en choisir un autre.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Son propriétaire a besoin de ce personnage : vous retrouvez le vôtre.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Ce bot a été mis en réserve, vous l'avez donc quitté.</crewswap.moved.benched>
  <crewswap.moved.fired>Ce bot a été renvoyé, vous l'avez donc quitté.</crewswap.moved.fired>
  <crewswap.moved.released>Un admin vous a fait revenir à votre personnage.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap a rencontré une erreur : vous retrouvez votre personnage afin de protéger la campagne.</crewswap.moved.fault>
  <crewswap.moved.final>Votre personnage est mort pour de bon, vous avez donc quitté le corps emprunté.</crewswap.moved.final>
  <crewswap.moved.off>Un admin a désactivé le changement de personnage : vous retrouvez le vôtre.</crewswap.moved.off>
  <crewswap.moved.respawned>Votre personnage apparaît, vous avez donc quitté le corps emprunté.</crewswap.moved.respawned>
  <crewswap.alert.down>Votre personnage [name] est à terre et ne peut plus agir.</crewswap.alert.down>
  <crewswap.alert.dead>Votre personnage [name] est mort.</crewswap.alert.dead>
  <crewswap.alert.hurt>Votre personnage [name] subit des dégâts. Tapez !swap home pour y revenir.</crewswap.alert.hurt>
  <crewswap.alert.air>Votre personnage [name] manque d'air. Tapez !swap home pour y revenir.</crewswap.alert.air>
  <crewswap.alert.pressure>La pression écrase votre personnage [name]. Tapez vite !swap home.</crewswap.alert.pressure>
  <crewswap.grace.start>Tous les joueurs sont à terre. La manche continue encore [seconds] s : tapez !swap next pour poursuivre.</crewswap.grace.start>
  <crewswap.grace.warning>Plus que [seconds] s pour changer de personnage : tapez !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Le délai pour changer de personnage est écoulé.</crewswap.grace.end>
  <crewswap.guard.bench>[name] est le personnage d'un joueur : impossible de le mettre en réserve.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] est le personnage d'un joueur : impossible de le renvoyer.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] est le personnage d'un joueur : impossible de le renommer ici.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] est le personnage d'un joueur, qui seul peut choisir ses talents.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Choisir les talents du bot [name] demande la permission « Gérer les talents ». Aucun point n'a été dépensé, quoi qu'affiche votre menu.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Vous ne pouvez prendre le contrôle que d'un bot libre, et seulement après la mort définitive de votre personnage.</crewswap.guard.takeover>
  <crewswap.guard.discard>Votre personnage est conservé, car un corps est emprunté. Pour en créer un nouveau, réessayez après cette manche.</crewswap.guard.discard>
  <crewswap.guard.alive>Votre personnage est conservé : il est en vie, seul le corps emprunté est mort. Pour en créer un nouveau, réessayez après cette manche.</crewswap.guard.alive>
  <crewswap.state.well>en forme</crewswap.state.well>
  <crewswap.state.down>à terre</crewswap.state.down>
  <crewswap.state.dead>sans vie</crewswap.state.dead>
  <crewswap.state.away>ailleurs</crewswap.state.away>
  <crewswap.state.benched>en réserve</crewswap.state.benched>
  <crewswap.state.arriving>arrive à la prochaine manche</crewswap.state.arriving>
  <crewswap.list.empty>Il n'y a pas encore d'équipage.</crewswap.list.empty>
  <crewswap.list.free>libre</crewswap.list.free>
  <crewswap.list.driven>aux mains de [player]</crewswap.list.driven>
  <crewswap.list.yours>votre personnage</crewswap.list.yours>
  <crewswap.list.home>personnage de [player]</crewswap.list.home>
  <crewswap.list.absent>personnage d'un joueur absent</crewswap.list.absent>
  <crewswap.list.owned>appartient à [player]</crewswap.list.owned>
  <crewswap.list.reserved>appartient à un joueur absent</crewswap.list.reserved>
  <crewswap.list.more>Personnages de joueurs absents non affichés : [count]. Un admin peut en chercher un avec !swap list et un nom.</crewswap.list.more>
  <crewswap.list.cut>Et [count] de plus. Précisez le nom.</crewswap.list.cut>
  <crewswap.list.bot>bot</crewswap.list.bot>
  <crewswap.list.money>[money] mk</crewswap.list.money>
  <crewswap.status.active>Le changement de personnage est activé.</crewswap.status.active>
  <crewswap.status.fault>Erreur de CrewSwap dans [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt contient une erreur. Jusqu'à sa correction, ceci s'applique : [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Personne ne correspond à « [text] ». Syntaxe : !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>« [text] » est ambigu. Tapez l'une de ces commandes :</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] pour [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Syntaxe : !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Il faut pour cela la permission « Gestion des paramètres ».</crewswap.command.admins>
  <crewswap.command.players>La console n'a pas de personnage à changer. Tapez crewswap help.</crewswap.command.players>
  <crewswap.command.round>Cela ne fonctionne que pendant une manche où le changement de personnage est activé.</crewswap.command.round>
  <crewswap.command.campaign>Il faut pour cela une campagne chargée, hors début ou fin de manche.</crewswap.command.campaign>
  <crewswap.command.off>Les commandes sont désactivées après une erreur. Seules !swap status et !swap home fonctionnent encore.</crewswap.command.off>
  <crewswap.command.switching>Seul un admin peut activer ou désactiver le changement de personnage. Pour revenir au vôtre, tapez !swap home.</crewswap.command.switching>
  <crewswap.help.list>l'équipage, numéroté</crewswap.help.list>
  <crewswap.help.switch>prendre un corps par numéro, nom ou métier</crewswap.help.switch>
  <crewswap.help.next>prendre le corps libre suivant</crewswap.help.next>
  <crewswap.help.prev>prendre le corps libre précédent</crewswap.help.prev>
  <crewswap.help.home>revenir à votre personnage</crewswap.help.home>
  <crewswap.help.status>l'état du changement de personnage et les paramètres</crewswap.help.status>
  <crewswap.help.help>cette liste</crewswap.help.help>
  <crewswap.help.set>activer ou désactiver le changement, ou modifier un paramètre affiché par status</crewswap.help.set>
  <crewswap.help.owner>attribuer un bot à un joueur, ou à personne</crewswap.help.owner>
  <crewswap.help.release>ramener un joueur à son personnage</crewswap.help.release>
  <crewswap.help.give>faire d'un personnage celui d'un joueur</crewswap.help.give>
  <crewswap.help.check>vérifier l'équipage et débloquer l'accueil du serveur</crewswap.help.check>
  <crewswap.help.restore>ramener un membre d'équipage perdu</crewswap.help.restore>
  <crewswap.help.import>convertir une campagne de Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.help.back>revenir au corps précédent</crewswap.help.back>
  <crewswap.help.respawn>demander à réapparaître, et contrôler un bot en attendant</crewswap.help.respawn>
  <crewswap.help.adopt>en Mort définitive, faire du bot contrôlé votre personnage pour de bon</crewswap.help.adopt>
  <crewswap.help.bank>verser l'argent de tous les bots à la banque</crewswap.help.bank>
  <crewswap.setting.usage>[key] vaut [value]. Valeurs possibles : [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] vaut maintenant [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Cela ne vaut que jusqu'au redémarrage du serveur, car config.txt n'a pas pu être écrit : [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Changement de personnage</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Les joueurs peuvent changer de personnage. Le désactiver ramène chacun au sien.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Bots</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared : les joueurs peuvent prendre tout bot. own : seulement les leurs et ceux sans propriétaire.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Protéger les personnages des joueurs</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Seul son propriétaire peut contrôler le personnage d'un joueur, prendre ses objets ou choisir ses talents.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Temps d'attente</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Secondes entre deux changements d'un joueur. Le retour à son personnage est toujours immédiat.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Délai de grâce</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Secondes pendant lesquelles la manche continue quand tous les joueurs sont à terre.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Ranimer les bots</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Les bots morts reviennent à la manche suivante d'une campagne, sauf en Mort définitive.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Alertes</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Prévient un joueur quand le personnage qu'il a quitté est blessé, manque d'air, est à terre ou meurt.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Tenir les postes</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Un corps laissé à la barre, au réacteur ou à une tourelle tient ce poste, et le personnage d'un joueur reste sur place. Désactivé : comme en solo.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Joueurs absents</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park : le personnage d'un joueur absent se repose. work : il sert comme bot.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Changement en Homme de fer</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Autorise le changement en mode Homme de fer. La mort y est définitive, où que soit le joueur.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Qui peut changer</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone : tous les joueurs. admins : seulement ceux qui ont la permission « Gestion des paramètres ».</crewswap.setting.about.who>
  <crewswap.owner.home>[name] est le personnage d'un joueur. Seul un bot peut être attribué.</crewswap.owner.home>
  <crewswap.owner.done>[name] appartient désormais à [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] n'appartient plus à personne.</crewswap.owner.cleared>
  <crewswap.release.done>[player] a retrouvé son personnage.</crewswap.release.done>
  <crewswap.release.idle>[player] n'emprunte aucun corps.</crewswap.release.idle>
  <crewswap.give.done>[name] est désormais le personnage de [player].</crewswap.give.done>
  <crewswap.give.campaign>On ne peut donner un personnage qu'en campagne, et pas en mode Homme de fer.</crewswap.give.campaign>
  <crewswap.give.player>[player] doit être dans la manche, ne pas observer, et y avoir eu un personnage.</crewswap.give.player>
  <crewswap.give.taken>[name] est le personnage d'un joueur connecté.</crewswap.give.taken>
  <crewswap.give.body>Le personnage [name] est mort, en réserve ou au repos. Réessayez à la prochaine manche.</crewswap.give.body>
  <crewswap.give.respawn>[name] est désormais le personnage de [player] et arrive à la prochaine réapparition, sinon à la prochaine manche. D'ici là, [player] peut contrôler des bots.</crewswap.give.respawn>
  <crewswap.give.round>[name] est désormais le personnage de [player] et arrive à la prochaine manche. D'ici là, [player] peut contrôler des bots.</crewswap.give.round>
  <crewswap.give.unmade>[player] ne fait qu'emprunter [name], alors qu'un autre mod voulait un transfert définitif. [reason] Une fois cela réglé, tapez !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Vérification réussie : équipage de [count], chacun sauvegardé une seule fois.</crewswap.check.passed>
  <crewswap.check.failed>Échec de la vérification : [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>L'équipage n'a pas pu être sauvegardé sans risque. La dernière bonne sauvegarde est intacte, et cette manche se trouve à côté, dans la campagne « rescue [number] ».</crewswap.lobby.rescued>
  <crewswap.lobby.held>Cette campagne est bloquée jusqu'à ce qu'un admin tape !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>La campagne peut de nouveau être lancée.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>L'équipage n'a pas pu être sauvegardé sans risque, ni une campagne de secours écrite : le disque est peut-être plein. La dernière bonne sauvegarde est intacte.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Il n'y a personne à ramener.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Personne ne revient en mode Homme de fer.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] fait toujours partie de l'équipage.</crewswap.restore.present>
  <crewswap.restore.done>[name] rejoindra l'équipage comme bot à la prochaine manche.</crewswap.restore.done>
  <crewswap.import.found>Cette campagne contient [count] personnages de Multiplayer Crew Manager. Un admin peut taper !swap import. Relancez pour jouer sans eux pour l'instant.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm transforme ces [count] personnages en bots et ignore [repeats] doublons :</crewswap.import.preview>
  <crewswap.import.nothing>Il n'y a rien à importer.</crewswap.import.nothing>
  <crewswap.import.lobby>Terminez d'abord la manche : l'import se fait depuis l'accueil du serveur.</crewswap.import.lobby>
  <crewswap.import.failed>L'import s'est arrêté : [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] personnages sont maintenant des bots. Pendant une manche, !swap give permet d'en donner un à un joueur.</crewswap.import.done>
  <crewswap.files.spare>Le fichier de personnages de la campagne était endommagé et a été remplacé par la copie de CrewSwap. Rien n'est perdu.</crewswap.files.spare>
  <crewswap.files.restored>Les fichiers de la campagne étaient endommagés : la dernière sauvegarde intacte a été rétablie depuis [backup]. Les fichiers endommagés sont gardés à côté.</crewswap.files.restored>
  <crewswap.files.lost>La campagne et toutes ses sauvegardes sont endommagées. Rien n'a été modifié. L'hôte doit remettre un .save et son _CharacterData.xml du même moment, puis recharger.</crewswap.files.lost>
  <crewswap.files.backup>Cette sauvegarde est endommagée, et rien n'a été modifié. Chargez-en une autre, ou la campagne elle-même.</crewswap.files.backup>
  <crewswap.files.unsaved>La campagne n'a pas pu être sauvegardée, la sauvegarde précédente reste valable. Prévenez l'hôte : le disque est peut-être plein.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Pour réapparaître dans cette manche, en perdant des compétences, tapez !swap respawn. Vous pouvez contrôler un bot en attendant. Sinon, retour à la prochaine manche.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Votre personnage arrive à la prochaine réapparition, sinon à la prochaine manche. D'ici là, vous pouvez contrôler un bot.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>Pas de réapparition dans cette manche : votre personnage arrive à la suivante. D'ici là, vous pouvez contrôler un bot.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Personne ne réapparaît en Mort définitive. Tapez !swap next pour emprunter un bot, que vous pourrez ensuite garder, ou créez un nouveau personnage.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Personne ne réapparaît en Mort définitive. Créez un nouveau personnage depuis l'écran de mort ou l'onglet infos (Tab).</crewswap.respawn.new-character>
  <crewswap.respawn.none>Personne ne revient en mode Homme de fer.</crewswap.respawn.none>
  <crewswap.respawn.alive>Votre personnage est en vie. Tapez !swap home pour y revenir.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Votre personnage apparaît dans [seconds] s. Vous quitterez alors ce corps.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Vous ne faites qu'emprunter [name]. Pour que [name] devienne votre personnage pour de bon, tapez !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>IA</crewswap.chat.ai>
  <crewswap.bank.done>Les [amount] mk des bots sont maintenant à la banque.</crewswap.bank.done>
  <crewswap.job.captain>Capitaine</crewswap.job.captain>
  <crewswap.job.engineer>Ingénieur</crewswap.job.engineer>
  <crewswap.job.mechanic>Mécanicien</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Agent de sécurité</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Médecin</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Assistant</crewswap.job.assistant>
  <crewswap.switch.asked>Passage à [name]...</crewswap.switch.asked>
  <crewswap.row.you>vous</crewswap.row.you>
  <crewswap.row.home>à vous</crewswap.row.home>
  <crewswap.row.locked>bloqué</crewswap.row.locked>
  <crewswap.row.take>Cliquez pour changer de personnage.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next] : votre personnage. Alt+[previous] : corps précédent.</crewswap.row.keys>
  <crewswap.offer.question>Garder [name] comme votre personnage pour de bon ? C'est irréversible.</crewswap.offer.question>
</infotexts>
