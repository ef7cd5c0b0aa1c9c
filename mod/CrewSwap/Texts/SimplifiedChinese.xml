<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Simplified Chinese" nowhitespace="true" translatedname="中文(简体)">
  <crewswap.hint>你可以切换到其他船员：在聊天中输入 !swap 查看名单，或输入 !swap help 查看帮助。</crewswap.hint>
  <crewswap.mismatch>你的 CrewSwap 版本与服务器不同，点击和按键已停用。!swap 命令仍然可用。</crewswap.mismatch>
  <crewswap.switch.done>你现在是[name]。</crewswap.switch.done>
  <crewswap.switch.dead>你已回到已死亡的[name]，将按游戏规则重生。</crewswap.switch.dead>
  <crewswap.switch.adopted>[name]现在是你自己的角色。</crewswap.switch.adopted>
  <crewswap.switch.already>你已经是[name]了。</crewswap.switch.already>
  <crewswap.switch.none>没有其他空闲船员。输入 !swap 查看原因。</crewswap.switch.none>
  <crewswap.inactive.rival>切换已关闭：启用了另一个切换船员的模组。房主需要禁用其中一个。</crewswap.inactive.rival>
  <crewswap.inactive.fault>为保护战役，切换已关闭。输入 !crewswap 查看原因，并告知房主。</crewswap.inactive.fault>
  <crewswap.inactive.newer>切换已关闭：此战役由更新版本的 CrewSwap 保存。房主需要更新模组。</crewswap.inactive.newer>
  <crewswap.inactive.ironman>铁人模式下切换已关闭。管理员可用 !swap ironman on 开启。</crewswap.inactive.ironman>
  <crewswap.refused.round>当前没有进行中的巡回。请在开始后再切换。</crewswap.refused.round>
  <crewswap.refused.joining>你尚未加入本巡回。请加入后再试。</crewswap.refused.joining>
  <crewswap.refused.nohome>你的角色在本巡回尚未出生。请在出生后再切换。</crewswap.refused.nohome>
  <crewswap.refused.forbidden>此服务器不允许你切换。请联系管理员。</crewswap.refused.forbidden>
  <crewswap.refused.spectating>你正在旁观。请退出旁观后再切换。</crewswap.refused.spectating>
  <crewswap.refused.dialogue>请先结束对话。</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>请等待 [seconds] 秒后再切换。</crewswap.refused.cooldown>
  <crewswap.refused.invalid>该角色不是你队伍中的在岗船员。输入 !swap 查看名单。</crewswap.refused.invalid>
  <crewswap.refused.taken>[name]已被他人控制。请另选一位。</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name]已死亡、倒下或不在场。请另选一位，或用 !swap home 返回。</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name]属于其他玩家。请另选一位。</crewswap.refused.not-yours>
  <crewswap.moved.died>你借用的角色已死亡。输入 !swap 另选一位。</crewswap.moved.died>
  <crewswap.moved.reclaimed>该角色的主人需要它，你已回到自己的角色。</crewswap.moved.reclaimed>
  <crewswap.moved.benched>该船员已转入预备席，你已回到自己的角色。</crewswap.moved.benched>
  <crewswap.moved.fired>该船员已被解雇，你已回到自己的角色。</crewswap.moved.fired>
  <crewswap.moved.released>管理员已让你回到自己的角色。</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap 出现故障，为保护战役，你已回到自己的角色。</crewswap.moved.fault>
  <crewswap.moved.final>你自己的角色已永久死亡，你已离开借用的角色。</crewswap.moved.final>
  <crewswap.alert.down>你的角色[name]已倒下，无法行动。</crewswap.alert.down>
  <crewswap.alert.dead>你的角色[name]已死亡。</crewswap.alert.dead>
  <crewswap.grace.start>所有玩家都已倒下。巡回还将保持 [seconds] 秒：输入 !swap next 继续。</crewswap.grace.start>
  <crewswap.grace.warning>还剩 [seconds] 秒可以切换：输入 !swap next。</crewswap.grace.warning>
  <crewswap.grace.end>额外的切换时间已结束。</crewswap.grace.end>
  <crewswap.guard.bench>[name]是玩家自己的角色，不能转入预备席。</crewswap.guard.bench>
  <crewswap.guard.fire>[name]是玩家自己的角色，不能解雇。</crewswap.guard.fire>
  <crewswap.guard.rename>[name]是玩家自己的角色，不能在这里改名。</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name]是玩家自己的角色，只有该玩家才能选择其天赋。</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>为[name]选择天赋需要管理机器人天赋的权限。无论菜单如何显示，点数都未被消耗。</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>只有在你自己的角色永久死亡后，才能接管无人控制的船员。</crewswap.guard.takeover>
  <crewswap.guard.discard>由于有角色正被借用，你的角色已保留。如需新建角色，请在本巡回结束后再试。</crewswap.guard.discard>
  <crewswap.guard.alive>你的角色已保留：它还活着，死亡的只是你借用的角色。如需新建角色，请在本巡回结束后再试。</crewswap.guard.alive>
  <crewswap.state.well>正常</crewswap.state.well>
  <crewswap.state.down>倒下</crewswap.state.down>
  <crewswap.state.dead>死亡</crewswap.state.dead>
  <crewswap.state.away>不在场</crewswap.state.away>
  <crewswap.state.benched>预备席</crewswap.state.benched>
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
  <crewswap.status.active>切换已开启。</crewswap.status.active>
  <crewswap.status.fault>CrewSwap 故障：[fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt 有错误，修正之前适用：[closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>没有与“[text]”匹配的对象。用法：!swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>“[text]”有多个匹配，请使用编号：[candidates]</crewswap.lookup.ambiguous>
  <crewswap.command.usage>用法：!swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>这需要“管理设置”权限。</crewswap.command.admins>
  <crewswap.command.players>控制台没有可切换的角色。请输入 crewswap help。</crewswap.command.players>
  <crewswap.command.round>只能在切换已开启的巡回中使用。</crewswap.command.round>
  <crewswap.command.campaign>这需要已载入的战役，且巡回不在开始或结束过程中。</crewswap.command.campaign>
  <crewswap.command.off>发生故障，命令已关闭。只有 !swap status 和 !swap home 仍可使用。</crewswap.command.off>
  <crewswap.help.list>带编号的船员名单</crewswap.help.list>
  <crewswap.help.switch>按编号、名字或职业切换</crewswap.help.switch>
  <crewswap.help.next>切换到下一位空闲船员</crewswap.help.next>
  <crewswap.help.prev>切换到上一位空闲船员</crewswap.help.prev>
  <crewswap.help.home>回到自己的角色</crewswap.help.home>
  <crewswap.help.status>切换状态和设置</crewswap.help.status>
  <crewswap.help.help>本帮助</crewswap.help.help>
  <crewswap.help.set>修改 status 中显示的设置</crewswap.help.set>
  <crewswap.help.owner>把船员分配给玩家</crewswap.help.owner>
  <crewswap.help.release>让玩家回到自己的角色</crewswap.help.release>
  <crewswap.help.give>把角色设为玩家自己的角色</crewswap.help.give>
  <crewswap.help.check>检查船员并解除大厅锁定</crewswap.help.check>
  <crewswap.help.restore>找回失去的船员</crewswap.help.restore>
  <crewswap.help.import>转换 Multiplayer Crew Manager 战役</crewswap.help.import>
  <crewswap.setting.usage>[key] 当前为 [value]。可选值：[allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] 已设为 [value]。</crewswap.setting.changed>
  <crewswap.setting.unstored>无法写入 config.txt，此设置仅在服务器重启前有效：[reason]</crewswap.setting.unstored>
  <crewswap.owner.home>[name]是玩家自己的角色。只有电脑船员才能分配。</crewswap.owner.home>
  <crewswap.owner.done>[name]现在属于[player]。</crewswap.owner.done>
  <crewswap.release.done>[player]已回到自己的角色。</crewswap.release.done>
  <crewswap.release.idle>[player]没有借用任何角色。</crewswap.release.idle>
  <crewswap.give.done>[name]现在是[player]自己的角色。</crewswap.give.done>
  <crewswap.give.campaign>只能在非铁人模式的战役中赠予角色。</crewswap.give.campaign>
  <crewswap.give.player>[player]必须在巡回中，且其角色存活或已永久死亡。</crewswap.give.player>
  <crewswap.give.taken>[name]是一名在线玩家的角色。</crewswap.give.taken>
  <crewswap.give.body>[name]已死亡、在预备席或正在等待掉线玩家。请下个巡回再试。</crewswap.give.body>
  <crewswap.check.passed>检查通过：共 [count] 名船员，每人只保存一次。</crewswap.check.passed>
  <crewswap.check.failed>检查未通过：[problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>无法安全保存船员。上一个完好的存档未被改动，本巡回已另存为战役“rescue [number]”。</crewswap.lobby.rescued>
  <crewswap.lobby.held>此战役已锁定，需管理员输入 !swap check。</crewswap.lobby.held>
  <crewswap.lobby.released>战役可以重新开始了。</crewswap.lobby.released>
  <crewswap.lobby.unrescued>无法安全保存船员，也无法写入救援战役：磁盘可能已满。上一个完好的存档未被改动。</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>没有可找回的船员。</crewswap.restore.nobody>
  <crewswap.restore.ironman>铁人模式下无法找回船员。</crewswap.restore.ironman>
  <crewswap.restore.present>[name]仍在队伍中。</crewswap.restore.present>
  <crewswap.restore.done>[name]将在下个巡回作为电脑船员归队。</crewswap.restore.done>
  <crewswap.import.found>此战役中有 [count] 个 Multiplayer Crew Manager 角色。管理员可输入 !swap import。再次开始则暂不使用这些角色。</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm 会把以下 [count] 人转为电脑船员，并略过 [repeats] 条重复记录：</crewswap.import.preview>
  <crewswap.import.nothing>没有可导入的内容。</crewswap.import.nothing>
  <crewswap.import.lobby>请先结束巡回：导入需在大厅进行。</crewswap.import.lobby>
  <crewswap.import.failed>导入已中止：[reason]</crewswap.import.failed>
  <crewswap.import.done>[count] 个角色已转为电脑船员。巡回中可用 !swap give 把其中一位交给玩家。</crewswap.import.done>
  <crewswap.files.spare>战役的角色文件已损坏，已用 CrewSwap 的副本替换。没有任何损失。</crewswap.files.spare>
  <crewswap.files.restored>战役文件已损坏，已从 [backup] 恢复最新的完整存档。损坏的文件保留在其旁边。</crewswap.files.restored>
  <crewswap.files.lost>战役文件及所有备份均已损坏。未做任何更改。房主需放回同一时刻的 .save 和 _CharacterData.xml，然后重新载入。</crewswap.files.lost>
  <crewswap.files.backup>该备份已损坏，未做任何更改。请载入其他备份或战役本身。</crewswap.files.backup>
  <crewswap.files.unsaved>战役无法保存，上一个存档仍然有效。请告知房主：磁盘可能已满。</crewswap.files.unsaved>
</infotexts>
