<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Simplified Chinese" nowhitespace="true" translatedname="中文(简体)">
  <crewswap.hint>你可以切换到其他船员：在聊天中输入 !swap 查看名单，或输入 !swap help 查看帮助。</crewswap.hint>
  <crewswap.hint.guest>不必等待自己的角色：加入巡回并输入 !swap next，即可在角色出生前操作空闲的电脑角色。</crewswap.hint.guest>
  <crewswap.mismatch>你的 CrewSwap 版本与服务器不同，点击和按键已停用。!swap 命令仍然可用。</crewswap.mismatch>
  <crewswap.switch.done>你现在是[name]。</crewswap.switch.done>
  <crewswap.switch.dead>你已回到已死亡的[name]。</crewswap.switch.dead>
  <crewswap.switch.adopted>[name]现在是你自己的角色。</crewswap.switch.adopted>
  <crewswap.switch.already>你已经是[name]了。</crewswap.switch.already>
  <crewswap.switch.none>没有其他空闲船员。输入 !swap 查看原因。</crewswap.switch.none>
  <crewswap.switch.unavailable>[name]已永久死亡。</crewswap.switch.unavailable>
  <crewswap.switch.homeless>你在本巡回还没有自己的角色。</crewswap.switch.homeless>
  <crewswap.switch.noback>你在本巡回还没有操作过其他角色。输入 !swap 查看船员名单。</crewswap.switch.noback>
  <crewswap.inactive.rival>切换已关闭：另一个模组或游戏自带的设置也在切换船员。房主需要禁用其中一个。</crewswap.inactive.rival>
  <crewswap.inactive.fault>为保护战役，切换已关闭。输入 !crewswap 查看原因，并告知房主。</crewswap.inactive.fault>
  <crewswap.inactive.newer>切换已关闭：此战役由更新版本的 CrewSwap 保存。房主需要更新模组。</crewswap.inactive.newer>
  <crewswap.inactive.ironman>铁人模式下切换已关闭。管理员可用 !swap ironman on 开启。</crewswap.inactive.ironman>
  <crewswap.refused.round>当前没有进行中的巡回。请在开始后再切换。</crewswap.refused.round>
  <crewswap.refused.joining>你尚未加入本巡回。请加入后再试。</crewswap.refused.joining>
  <crewswap.refused.nohome>你当前的角色不是船员，无法通过切换离开。</crewswap.refused.nohome>
  <crewswap.refused.forbidden>此服务器不允许你切换。请联系管理员。</crewswap.refused.forbidden>
  <crewswap.refused.spectating>你正处于观看模式。请退出后再切换。</crewswap.refused.spectating>
  <crewswap.refused.dialogue>请先结束对话。</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>请等待 [seconds] 秒后再切换。</crewswap.refused.cooldown>
  <crewswap.refused.invalid>该角色不是你队伍中的在岗船员。输入 !swap 查看名单。</crewswap.refused.invalid>
  <crewswap.refused.taken>[name]已被他人控制。请另选一位。</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name]已死亡、倒下或不在场。请另选一位，或用 !swap home 返回。</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name]属于其他玩家。请另选一位。</crewswap.refused.not-yours>
  <crewswap.refused.off>切换已关闭。管理员可用 !swap on 开启。</crewswap.refused.off>
  <crewswap.refused.arriving>[name]下个巡回才会到达。请另选一位。</crewswap.refused.arriving>
  <crewswap.refused.veto>无法切换到[name]：[reason]</crewswap.refused.veto>
  <crewswap.moved.died>你借用的角色已死亡。输入 !swap 另选一位。</crewswap.moved.died>
  <crewswap.moved.reclaimed>该角色的主人需要它，你已回到自己的角色。</crewswap.moved.reclaimed>
  <crewswap.moved.benched>该电脑角色已转入预备席，你已离开该角色。</crewswap.moved.benched>
  <crewswap.moved.fired>该电脑角色已被开除，你已离开该角色。</crewswap.moved.fired>
  <crewswap.moved.released>管理员已让你回到自己的角色。</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap 出现故障，为保护战役，你已回到自己的角色。</crewswap.moved.fault>
  <crewswap.moved.final>你自己的角色已永久死亡，你已离开借用的角色。</crewswap.moved.final>
  <crewswap.moved.off>管理员关闭了切换，你已回到自己的角色。</crewswap.moved.off>
  <crewswap.moved.respawned>你自己的角色即将出生，你已离开借用的角色。</crewswap.moved.respawned>
  <crewswap.alert.down>你的角色[name]已倒下，无法行动。</crewswap.alert.down>
  <crewswap.alert.dead>你的角色[name]已死亡。</crewswap.alert.dead>
  <crewswap.alert.hurt>你的角色[name]正在受到伤害。输入 !swap home 返回。</crewswap.alert.hurt>
  <crewswap.alert.air>你的角色[name]缺氧了。输入 !swap home 返回。</crewswap.alert.air>
  <crewswap.alert.pressure>你的角色[name]快被水压压垮了。请立即输入 !swap home。</crewswap.alert.pressure>
  <crewswap.grace.start>所有玩家都已倒下。巡回还将保持 [seconds] 秒：输入 !swap next 继续。</crewswap.grace.start>
  <crewswap.grace.warning>还剩 [seconds] 秒可以切换：输入 !swap next。</crewswap.grace.warning>
  <crewswap.grace.end>额外的切换时间已结束。</crewswap.grace.end>
  <crewswap.guard.bench>[name]是玩家自己的角色，不能转入预备席。</crewswap.guard.bench>
  <crewswap.guard.fire>[name]是玩家自己的角色，不能开除。</crewswap.guard.fire>
  <crewswap.guard.rename>[name]是玩家自己的角色，不能在这里改名。</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name]是玩家自己的角色，只有该玩家才能选择其天赋。</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>为电脑角色[name]选择天赋需要“管理天赋”权限。无论菜单如何显示，点数都未被消耗。</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>只有在你自己的角色永久死亡后，才能接管无人控制的电脑角色。</crewswap.guard.takeover>
  <crewswap.guard.discard>由于有角色正被借用，你的角色已保留。如需新建角色，请在本巡回结束后再试。</crewswap.guard.discard>
  <crewswap.guard.alive>你的角色已保留：它还活着，死亡的只是你借用的角色。如需新建角色，请在本巡回结束后再试。</crewswap.guard.alive>
  <crewswap.state.well>正常</crewswap.state.well>
  <crewswap.state.down>倒下</crewswap.state.down>
  <crewswap.state.dead>死亡</crewswap.state.dead>
  <crewswap.state.away>不在场</crewswap.state.away>
  <crewswap.state.benched>预备席</crewswap.state.benched>
  <crewswap.state.arriving>下个巡回到达</crewswap.state.arriving>
  <crewswap.list.empty>目前还没有船员。</crewswap.list.empty>
  <crewswap.list.free>空闲</crewswap.list.free>
  <crewswap.list.driven>由[player]控制</crewswap.list.driven>
  <crewswap.list.yours>你的角色</crewswap.list.yours>
  <crewswap.list.home>[player]的角色</crewswap.list.home>
  <crewswap.list.absent>离线玩家的角色</crewswap.list.absent>
  <crewswap.list.owned>属于[player]</crewswap.list.owned>
  <crewswap.list.reserved>属于离线玩家</crewswap.list.reserved>
  <crewswap.list.more>未显示的离线玩家角色：[count] 个。管理员可用 !swap list 加名字查找。</crewswap.list.more>
  <crewswap.list.cut>还有 [count] 个。请输入更完整的名字。</crewswap.list.cut>
  <crewswap.list.bot>电脑角色</crewswap.list.bot>
  <crewswap.list.money>[money]马克</crewswap.list.money>
  <crewswap.status.active>切换已开启。</crewswap.status.active>
  <crewswap.status.fault>CrewSwap 故障：[fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt 有错误，修正之前适用：[closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>没有与“[text]”匹配的对象。用法：!swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>“[text]”有多个匹配。请输入以下命令之一：</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] 对应 [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>用法：!swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>这需要“管理设置”权限。</crewswap.command.admins>
  <crewswap.command.players>控制台没有可切换的角色。请输入 crewswap help。</crewswap.command.players>
  <crewswap.command.round>只能在切换已开启的巡回中使用。</crewswap.command.round>
  <crewswap.command.campaign>这需要已载入的战役，且巡回不在开始或结束过程中。</crewswap.command.campaign>
  <crewswap.command.off>发生故障，命令已关闭。只有 !swap status 和 !swap home 仍可使用。</crewswap.command.off>
  <crewswap.command.switching>只有管理员才能开启或关闭切换。要回到自己的角色，请输入 !swap home。</crewswap.command.switching>
  <crewswap.help.list>带编号的船员名单</crewswap.help.list>
  <crewswap.help.switch>按编号、名字或职业切换</crewswap.help.switch>
  <crewswap.help.next>切换到下一位空闲船员</crewswap.help.next>
  <crewswap.help.prev>切换到上一位空闲船员</crewswap.help.prev>
  <crewswap.help.home>回到自己的角色</crewswap.help.home>
  <crewswap.help.status>切换状态和设置</crewswap.help.status>
  <crewswap.help.help>本帮助</crewswap.help.help>
  <crewswap.help.set>开启或关闭切换，或修改 status 中显示的设置</crewswap.help.set>
  <crewswap.help.owner>把电脑角色分配给玩家，或取消分配</crewswap.help.owner>
  <crewswap.help.release>让玩家回到自己的角色</crewswap.help.release>
  <crewswap.help.give>把角色设为玩家自己的角色</crewswap.help.give>
  <crewswap.help.check>检查船员并解除大厅锁定</crewswap.help.check>
  <crewswap.help.restore>找回失去的船员</crewswap.help.restore>
  <crewswap.help.import>转换 Multiplayer Crew Manager 战役</crewswap.help.import>
  <crewswap.help.back>回到上一个操作的角色</crewswap.help.back>
  <crewswap.help.respawn>申请重生，等待期间可操作电脑角色</crewswap.help.respawn>
  <crewswap.help.adopt>在永久死亡模式下，把正在操作的电脑角色永久设为自己的角色</crewswap.help.adopt>
  <crewswap.help.bank>把所有电脑角色的钱转入银行</crewswap.help.bank>
  <crewswap.setting.usage>[key] 当前为 [value]。可选值：[allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] 已设为 [value]。</crewswap.setting.changed>
  <crewswap.setting.unstored>无法写入 config.txt，此设置仅在服务器重启前有效：[reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>角色切换</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>玩家可以切换角色。关闭后所有人都会回到自己的角色。</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>电脑角色</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared：玩家可操作任何电脑角色。own：只能操作属于自己的和无主的。</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>保护玩家角色</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>只有玩家本人才能操作自己的角色、拿取其物品或选择其天赋。</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>冷却时间</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>同一玩家两次切换之间的秒数。回到自己的角色无需等待。</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>宽限时间</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>所有玩家都倒下后，巡回继续保持的秒数。</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>复活电脑角色</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>死亡的电脑角色会在战役的下个巡回归队，永久死亡模式除外。</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>警报</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>玩家留下的角色受伤、缺氧、倒下或死亡时发出提醒。</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>坚守岗位</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>留在驾驶台、反应堆或炮塔的角色会坚守岗位，玩家的角色会留在原地。关闭后与单人游戏相同。</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>离线玩家</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park：离线玩家的角色休息。work：作为电脑角色工作。</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>铁人模式下切换</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>允许在铁人模式下切换。无论玩家在操作谁，该模式下的死亡都无法挽回。</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>谁可以切换</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone：所有玩家。admins：仅限拥有“管理设置”权限的玩家。</crewswap.setting.about.who>
  <crewswap.owner.home>[name]是玩家自己的角色。只有电脑角色才能分配。</crewswap.owner.home>
  <crewswap.owner.done>[name]现在属于[player]。</crewswap.owner.done>
  <crewswap.owner.cleared>[name]现在不属于任何人。</crewswap.owner.cleared>
  <crewswap.release.done>[player]已回到自己的角色。</crewswap.release.done>
  <crewswap.release.idle>[player]没有借用任何角色。</crewswap.release.idle>
  <crewswap.give.done>[name]现在是[player]自己的角色。</crewswap.give.done>
  <crewswap.give.campaign>只能在非铁人模式的战役中赠予角色。</crewswap.give.campaign>
  <crewswap.give.player>[player]必须在巡回中、不在观看模式，且在本巡回有过角色。</crewswap.give.player>
  <crewswap.give.taken>[name]是一名在线玩家的角色。</crewswap.give.taken>
  <crewswap.give.body>[name]已死亡、在预备席或正在等待掉线玩家。请下个巡回再试。</crewswap.give.body>
  <crewswap.give.respawn>[name]现在是[player]自己的角色，将在下次重生时登场，否则在下个巡回登场。在此之前[player]可以操作电脑角色。</crewswap.give.respawn>
  <crewswap.give.round>[name]现在是[player]自己的角色，将在下个巡回登场。在此之前[player]可以操作电脑角色。</crewswap.give.round>
  <crewswap.give.unmade>另一个模组本想永久转移，但[player]目前只是借用[name]。[reason]解决后请输入 !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>检查通过：共 [count] 名船员，每人只保存一次。</crewswap.check.passed>
  <crewswap.check.failed>检查未通过：[problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>无法安全保存船员。上一个完好的存档未被改动，本巡回已另存为战役“rescue [number]”。</crewswap.lobby.rescued>
  <crewswap.lobby.held>此战役已锁定，需管理员输入 !swap check。</crewswap.lobby.held>
  <crewswap.lobby.released>战役可以重新开始了。</crewswap.lobby.released>
  <crewswap.lobby.unrescued>无法安全保存船员，也无法写入救援战役：磁盘可能已满。上一个完好的存档未被改动。</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>没有可找回的船员。</crewswap.restore.nobody>
  <crewswap.restore.ironman>铁人模式下无法找回船员。</crewswap.restore.ironman>
  <crewswap.restore.present>[name]仍在队伍中。</crewswap.restore.present>
  <crewswap.restore.done>[name]将在下个巡回作为电脑角色归队。</crewswap.restore.done>
  <crewswap.import.found>此战役中有 [count] 个 Multiplayer Crew Manager 角色。管理员可输入 !swap import。再次开始则暂不使用这些角色。</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm 会把以下 [count] 人转为电脑角色，并略过 [repeats] 条重复记录：</crewswap.import.preview>
  <crewswap.import.nothing>没有可导入的内容。</crewswap.import.nothing>
  <crewswap.import.lobby>请先结束巡回：导入需在大厅进行。</crewswap.import.lobby>
  <crewswap.import.failed>导入已中止：[reason]</crewswap.import.failed>
  <crewswap.import.done>[count] 个角色已转为电脑角色。巡回中可用 !swap give 把其中一位交给玩家。</crewswap.import.done>
  <crewswap.files.spare>战役的角色文件已损坏，已用 CrewSwap 的副本替换。没有任何损失。</crewswap.files.spare>
  <crewswap.files.restored>战役文件已损坏，已从 [backup] 恢复最新的完整存档。损坏的文件保留在其旁边。</crewswap.files.restored>
  <crewswap.files.lost>战役文件及所有备份均已损坏。未做任何更改。房主需放回同一时刻的 .save 和 _CharacterData.xml，然后重新载入。</crewswap.files.lost>
  <crewswap.files.backup>该备份已损坏，未做任何更改。请载入其他备份或战役本身。</crewswap.files.backup>
  <crewswap.files.unsaved>战役无法保存，上一个存档仍然有效。请告知房主：磁盘可能已满。</crewswap.files.unsaved>
  <crewswap.respawn.ask>要在本巡回重生（按游戏规则损失技能），请输入 !swap respawn。等待期间可以操作电脑角色。否则你的角色将在下个巡回归队。</crewswap.respawn.ask>
  <crewswap.respawn.waiting>你自己的角色将在下次重生时登场，否则在下个巡回登场。在此之前你可以操作电脑角色。</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>本巡回无法重生，你自己的角色将在下个巡回登场。在此之前你可以操作电脑角色。</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>永久死亡模式下无法重生。输入 !swap next 借用电脑角色（之后可设为自己的角色），或创建新角色。</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>永久死亡模式下无法重生。请在死亡画面或状态栏（Tab）中创建新角色。</crewswap.respawn.new-character>
  <crewswap.respawn.none>铁人模式下无法重生。</crewswap.respawn.none>
  <crewswap.respawn.alive>你自己的角色还活着。输入 !swap home 返回。</crewswap.respawn.alive>
  <crewswap.respawn.countdown>你自己的角色将在 [seconds] 秒后出生，届时你会离开当前角色。</crewswap.respawn.countdown>
  <crewswap.adopt.offer>你只是在借用[name]。要把[name]永久设为自己的角色，请输入 !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>AI</crewswap.chat.ai>
  <crewswap.bank.done>电脑角色的[amount]马克已转入银行。</crewswap.bank.done>
  <crewswap.job.captain>舰长</crewswap.job.captain>
  <crewswap.job.engineer>工程师</crewswap.job.engineer>
  <crewswap.job.mechanic>机修工</crewswap.job.mechanic>
  <crewswap.job.securityofficer>安全官</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>医生</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>助手</crewswap.job.assistant>
  <crewswap.switch.asked>正在切换到[name]...</crewswap.switch.asked>
  <crewswap.row.you>你</crewswap.row.you>
  <crewswap.row.home>本体</crewswap.row.home>
  <crewswap.row.locked>锁定</crewswap.row.locked>
  <crewswap.row.take>点击即可切换。</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]：回到自己的角色。Alt+[previous]：回到之前的角色。</crewswap.row.keys>
  <crewswap.offer.question>要把[name]永久设为自己的角色吗？此操作无法撤销。</crewswap.offer.question>
</infotexts>
