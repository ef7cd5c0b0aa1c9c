<?xml version="1.0" encoding="utf-8"?>
<infotexts language="English" nowhitespace="false" translatedname="English">
  <crewswap.hint>You can switch to another crew member: type !swap in chat for the list, or !swap help.</crewswap.hint>
  <crewswap.hint.guest>You need not wait for your character: join the round and type !swap next to drive a free bot until it spawns.</crewswap.hint.guest>
  <crewswap.mismatch>Your CrewSwap differs from the server's, so clicks and keys are off. The !swap commands still work.</crewswap.mismatch>
  <crewswap.switch.done>You are now [name].</crewswap.switch.done>
  <crewswap.switch.dead>You are back with [name], who is dead.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] is now your own character.</crewswap.switch.adopted>
  <crewswap.switch.already>You are already [name].</crewswap.switch.already>
  <crewswap.switch.none>Nobody else is free. Type !swap to see why.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] is dead for good.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>You have no character of your own in this round yet.</crewswap.switch.homeless>
  <crewswap.switch.noback>You have been in no other body this round. Type !swap for the crew.</crewswap.switch.noback>
  <crewswap.inactive.rival>Switching is off, because another mod or the game's own setting switches crew. The host has to disable one of them.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Switching is off to keep the campaign safe. Type !crewswap for the reason, and tell the host.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Switching is off, because a newer CrewSwap saved this campaign. The host has to update the mod.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>Switching is off in Ironman. An admin can allow it with !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>No round is running. Switch once it has started.</crewswap.refused.round>
  <crewswap.refused.joining>You have not finished joining the round. Try again once you are in.</crewswap.refused.joining>
  <crewswap.refused.nohome>The body you are in is not one of the crew, so you cannot leave it by switching.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>This server does not let you switch. Ask an admin.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>You are spectating. Stop spectating to switch.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Finish the conversation first.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Wait [seconds] s before you switch again.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>That one is not on duty in your crew. Type !swap for those who are.</crewswap.refused.invalid>
  <crewswap.refused.taken>Somebody else has [name]. Pick another.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] is dead, down or away. Pick another, or go back with !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] belongs to another player. Pick another.</crewswap.refused.not-yours>
  <crewswap.refused.off>Switching is off. An admin can turn it on with !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] arrives next round. Pick another.</crewswap.refused.arriving>
  <crewswap.refused.veto>You cannot take [name]: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>The body you borrowed has died. Type !swap to pick another.</crewswap.moved.died>
  <crewswap.moved.reclaimed>The owner needs that character, so you were sent home.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>That bot was moved to the reserve bench, so you have left it.</crewswap.moved.benched>
  <crewswap.moved.fired>That bot was fired, so you have left it.</crewswap.moved.fired>
  <crewswap.moved.released>An admin sent you home.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap met a fault, and sent you home to keep the campaign safe.</crewswap.moved.fault>
  <crewswap.moved.final>Your own character is dead for good, so you have left the body you borrowed.</crewswap.moved.final>
  <crewswap.moved.off>An admin turned switching off, so you were sent home.</crewswap.moved.off>
  <crewswap.moved.respawned>Your own character is spawning, so you have left the body you borrowed.</crewswap.moved.respawned>
  <crewswap.alert.down>Your character [name] is down and cannot act.</crewswap.alert.down>
  <crewswap.alert.dead>Your character [name] has died.</crewswap.alert.dead>
  <crewswap.alert.hurt>Your character [name] is being hurt. Type !swap home to go back.</crewswap.alert.hurt>
  <crewswap.alert.air>Your character [name] is short of air. Type !swap home to go back.</crewswap.alert.air>
  <crewswap.alert.pressure>Your character [name] is being crushed by pressure. Type !swap home now.</crewswap.alert.pressure>
  <crewswap.grace.start>Every player is down. The round stays open for [seconds] s: type !swap next to carry on.</crewswap.grace.start>
  <crewswap.grace.warning>[seconds] s left to switch: type !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>The extra time to switch is over.</crewswap.grace.end>
  <crewswap.guard.bench>[name] is a player's own character and cannot be benched.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] is a player's own character and cannot be fired.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] is a player's own character and cannot be renamed here.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] is a player's own character. Only they can choose its talents.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Choosing [name]'s talents takes the permission to manage bots' talents. No point was spent, whatever your menu shows.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>You can take over only a bot that nobody drives, and only once your own character is dead for good.</crewswap.guard.takeover>
  <crewswap.guard.discard>Your character was kept, because a body is borrowed. To create a new one, ask again after this round.</crewswap.guard.discard>
  <crewswap.guard.alive>Your character was kept: it is alive, and only the body you borrowed has died. To create a new one, ask again after this round.</crewswap.guard.alive>
  <crewswap.state.well>well</crewswap.state.well>
  <crewswap.state.down>down</crewswap.state.down>
  <crewswap.state.dead>dead</crewswap.state.dead>
  <crewswap.state.away>away</crewswap.state.away>
  <crewswap.state.benched>benched</crewswap.state.benched>
  <crewswap.state.arriving>arrives next round</crewswap.state.arriving>
  <crewswap.list.empty>There is no crew yet.</crewswap.list.empty>
  <crewswap.list.free>free</crewswap.list.free>
  <crewswap.list.driven>driven by [player]</crewswap.list.driven>
  <crewswap.list.yours>your character</crewswap.list.yours>
  <crewswap.list.home>[player]'s character</crewswap.list.home>
  <crewswap.list.absent>an absent player's character</crewswap.list.absent>
  <crewswap.list.owned>owned by [player]</crewswap.list.owned>
  <crewswap.list.reserved>owned by an absent player</crewswap.list.reserved>
  <crewswap.list.more>Characters of absent players, not shown: [count]. An admin can look one up with !swap list and a name.</crewswap.list.more>
  <crewswap.list.cut>And [count] more. Type more of the name.</crewswap.list.cut>
  <crewswap.list.bot>bot</crewswap.list.bot>
  <crewswap.list.money>[money] mk</crewswap.list.money>
  <crewswap.status.active>Switching is on.</crewswap.status.active>
  <crewswap.status.fault>CrewSwap fault in [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt has a mistake, so these apply until it is mended: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Nobody matches "[text]". Usage: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>"[text]" could mean several. Type one of these:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] for [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Usage: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>That takes the Manage Settings permission.</crewswap.command.admins>
  <crewswap.command.players>The console has no character to switch. Type crewswap help.</crewswap.command.players>
  <crewswap.command.round>That works only during a round in which switching is on.</crewswap.command.round>
  <crewswap.command.campaign>That needs a loaded campaign that is not starting or ending a round.</crewswap.command.campaign>
  <crewswap.command.off>Commands are off after a fault. Only !swap status and !swap home still work.</crewswap.command.off>
  <crewswap.command.switching>Only an admin can turn switching on or off. To go back to your own character, type !swap home.</crewswap.command.switching>
  <crewswap.help.list>the crew, numbered</crewswap.help.list>
  <crewswap.help.switch>take a body by number, name or job</crewswap.help.switch>
  <crewswap.help.next>take the next free body</crewswap.help.next>
  <crewswap.help.prev>take the previous free body</crewswap.help.prev>
  <crewswap.help.home>go back to your own character</crewswap.help.home>
  <crewswap.help.status>whether switching is on, and the settings</crewswap.help.status>
  <crewswap.help.help>this list</crewswap.help.help>
  <crewswap.help.set>turn switching on or off, or change a setting that status shows</crewswap.help.set>
  <crewswap.help.owner>assign a bot to a player, or to nobody</crewswap.help.owner>
  <crewswap.help.release>send a player home</crewswap.help.release>
  <crewswap.help.give>make a character a player's own</crewswap.help.give>
  <crewswap.help.check>check the crew, and reopen a held lobby</crewswap.help.check>
  <crewswap.help.restore>bring back a lost crew member</crewswap.help.restore>
  <crewswap.help.import>convert a Multiplayer Crew Manager campaign</crewswap.help.import>
  <crewswap.help.back>go back to the body you drove before</crewswap.help.back>
  <crewswap.help.respawn>ask to respawn, and drive a bot meanwhile</crewswap.help.respawn>
  <crewswap.help.adopt>in Permadeath, make the bot you drive your own for good</crewswap.help.adopt>
  <crewswap.help.bank>move all bots' money to the bank</crewswap.help.bank>
  <crewswap.setting.usage>[key] is [value]. Allowed: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] is now [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>It applies until the server restarts, because config.txt could not be written: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Switching</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Players can switch. Turning it off sends everyone home.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Bots</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: players may take any bot. own: only their own bots and unowned ones.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Protect players' characters</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Only its owner may drive a player's character, take its items or choose its talents.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Cooldown</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Seconds between a player's switches. Going home never waits.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Grace period</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Seconds that a round stays open while every player is down.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Revive bots</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Dead bots return next round of a campaign, except in Permadeath.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Alerts</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Warn a player when the character that they left is hurt, short of air, down or dead.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Keep posts</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>A body left at the helm, the reactor or a turret keeps that post, and a player's character stays where it was left. Off is as in singleplayer.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Absent players</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: an absent player's character rests. work: it serves as a bot.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Switching in Ironman</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Allow switching in Ironman. A death there is final, wherever the player is.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Who may switch</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: all players. admins: only those with the Manage Settings permission.</crewswap.setting.about.who>
  <crewswap.owner.home>[name] is a player's own character. Only a bot can have an owner.</crewswap.owner.home>
  <crewswap.owner.done>[name] now belongs to [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] now belongs to nobody.</crewswap.owner.cleared>
  <crewswap.release.done>[player] was sent home.</crewswap.release.done>
  <crewswap.release.idle>[player] is not borrowing anyone.</crewswap.release.idle>
  <crewswap.give.done>[name] is now [player]'s own character.</crewswap.give.done>
  <crewswap.give.campaign>Characters can be given only in a campaign, and not in Ironman.</crewswap.give.campaign>
  <crewswap.give.player>[player] has to be in the round, not spectating, and have had a character in it.</crewswap.give.player>
  <crewswap.give.taken>[name] is the character of a player who is connected.</crewswap.give.taken>
  <crewswap.give.body>[name] is dead, benched or parked. Try again next round.</crewswap.give.body>
  <crewswap.give.respawn>[name] is now [player]'s own character, and comes with the next respawn, or else next round. Until then [player] can drive bots.</crewswap.give.respawn>
  <crewswap.give.round>[name] is now [player]'s own character, and comes next round. Until then [player] can drive bots.</crewswap.give.round>
  <crewswap.give.unmade>[player] only borrows [name], though another mod meant the move for good. [reason] Once that is mended, type !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>The check passed: [count] crew, each stored once.</crewswap.check.passed>
  <crewswap.check.failed>The check failed: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>The crew could not be saved safely. The last good save is untouched, and this round went into the campaign "rescue [number]" beside it.</crewswap.lobby.rescued>
  <crewswap.lobby.held>This campaign is held until an admin types !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>The campaign can be started again.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>The crew could not be saved safely, and no rescue campaign could be written: the disk may be full. The last good save is untouched.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>There is nobody to restore.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Nobody comes back in Ironman.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] is still in the crew.</crewswap.restore.present>
  <crewswap.restore.done>[name] rejoins the crew as a bot next round.</crewswap.restore.done>
  <crewswap.import.found>This campaign holds [count] characters of Multiplayer Crew Manager. An admin can type !swap import. Start again to play without them for now.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm makes bots of these [count], and leaves out [repeats] repeated records:</crewswap.import.preview>
  <crewswap.import.nothing>There is nothing to import.</crewswap.import.nothing>
  <crewswap.import.lobby>End the round first: importing is done from the lobby.</crewswap.import.lobby>
  <crewswap.import.failed>The import stopped: [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] characters are now bots. During a round, !swap give makes one a player's own.</crewswap.import.done>
  <crewswap.files.spare>The campaign's character file was damaged, and has been replaced by CrewSwap's copy of it. Nothing is lost.</crewswap.files.spare>
  <crewswap.files.restored>The campaign's files were damaged, so the newest whole save is back, from [backup]. The damaged ones are kept beside it.</crewswap.files.restored>
  <crewswap.files.lost>The campaign's files are damaged, and so is every backup. Nothing was changed. The host has to put back a .save and its _CharacterData.xml from one moment, and load again.</crewswap.files.lost>
  <crewswap.files.backup>That backup is damaged, and nothing was changed. Load another one, or the campaign itself.</crewswap.files.backup>
  <crewswap.files.unsaved>The campaign could not be saved, and the save before this one still stands. Tell the host: the disk may be full.</crewswap.files.unsaved>
  <crewswap.respawn.ask>To respawn in this round, at the game's price in skill, type !swap respawn. You can drive a bot while you wait. Otherwise your character is back next round.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Your own character comes with the next respawn, or else next round. You can drive a bot until then.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>This round has no respawns, so your own character comes next round. You can drive a bot until then.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Nobody respawns in Permadeath. Type !swap next to borrow a bot, which you can then make your own, or create a new character.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Nobody respawns in Permadeath. Create a new character from the death screen or the Tab menu.</crewswap.respawn.new-character>
  <crewswap.respawn.none>Nobody comes back in Ironman.</crewswap.respawn.none>
  <crewswap.respawn.alive>Your own character is alive. Type !swap home to go back to it.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Your own character spawns in [seconds] s, and you will then leave this body.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>You are only borrowing [name]. To make [name] your own character for good, type !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>AI</crewswap.chat.ai>
  <crewswap.bank.done>The bots' [amount] mk are now in the bank.</crewswap.bank.done>
  <crewswap.job.captain>Captain</crewswap.job.captain>
  <crewswap.job.engineer>Engineer</crewswap.job.engineer>
  <crewswap.job.mechanic>Mechanic</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Security Officer</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Medical Doctor</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Assistant</crewswap.job.assistant>
  <crewswap.switch.asked>Switching to [name]...</crewswap.switch.asked>
  <crewswap.row.you>you</crewswap.row.you>
  <crewswap.row.home>home</crewswap.row.home>
  <crewswap.row.locked>locked</crewswap.row.locked>
  <crewswap.row.take>Click to switch.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: go home. Alt+[previous]: go back.</crewswap.row.keys>
  <crewswap.offer.question>Make [name] your own character for good? This cannot be undone.</crewswap.offer.question>
</infotexts>
