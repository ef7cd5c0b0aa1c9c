<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Traditional Chinese" nowhitespace="true" translatedname="中文(繁體)">
  <crewswap.hint>你可以切換到其他船員：在聊天中輸入 !swap 查看名單，或輸入 !swap help 查看說明。</crewswap.hint>
  <crewswap.hint.guest>不必等待自己的角色：加入巡迴並輸入 !swap next，即可在角色登場前操作空閒的電腦角色。</crewswap.hint.guest>
  <crewswap.mismatch>你的 CrewSwap 版本與伺服器不同，點擊和按鍵已停用。!swap 指令仍可使用。</crewswap.mismatch>
  <crewswap.switch.done>你現在是[name]。</crewswap.switch.done>
  <crewswap.switch.dead>你已回到已死亡的[name]。</crewswap.switch.dead>
  <crewswap.switch.adopted>[name]現在是你自己的角色。</crewswap.switch.adopted>
  <crewswap.switch.already>你已經是[name]了。</crewswap.switch.already>
  <crewswap.switch.none>沒有其他空閒的船員。輸入 !swap 查看原因。</crewswap.switch.none>
  <crewswap.switch.unavailable>[name]已永久死亡。</crewswap.switch.unavailable>
  <crewswap.switch.homeless>你在本巡迴還沒有自己的角色。</crewswap.switch.homeless>
  <crewswap.switch.noback>你在本巡迴還沒有操作過其他角色。輸入 !swap 查看船員名單。</crewswap.switch.noback>
  <crewswap.inactive.rival>切換已關閉：另一個模組或遊戲內建的設定也在切換船員。房主必須停用其中一個。</crewswap.inactive.rival>
  <crewswap.inactive.fault>為了保護戰役，切換已關閉。輸入 !crewswap 查看原因，並告知房主。</crewswap.inactive.fault>
  <crewswap.inactive.newer>切換已關閉：此戰役是由較新版的 CrewSwap 儲存的。房主必須更新模組。</crewswap.inactive.newer>
  <crewswap.inactive.ironman>鐵人模式下切換已關閉。管理員可用 !swap ironman on 開啟。</crewswap.inactive.ironman>
  <crewswap.refused.round>目前沒有進行中的巡迴。請在開始後再切換。</crewswap.refused.round>
  <crewswap.refused.joining>你尚未完成加入本巡迴。請加入後再試。</crewswap.refused.joining>
  <crewswap.refused.nohome>你目前的角色不是船員，無法透過切換離開。</crewswap.refused.nohome>
  <crewswap.refused.forbidden>此伺服器不允許你切換。請洽管理員。</crewswap.refused.forbidden>
  <crewswap.refused.spectating>你正處於觀看模式。請退出後再切換。</crewswap.refused.spectating>
  <crewswap.refused.dialogue>請先結束對話。</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>請等待 [seconds] 秒後再切換。</crewswap.refused.cooldown>
  <crewswap.refused.invalid>該角色不是你隊伍中值勤的船員。輸入 !swap 查看名單。</crewswap.refused.invalid>
  <crewswap.refused.taken>[name]已有人使用。請另選一位。</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name]已死亡、倒下或不在場。請另選一位，或用 !swap home 返回。</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name]屬於其他玩家。請另選一位。</crewswap.refused.not-yours>
  <crewswap.refused.off>切換已關閉。管理員可用 !swap on 開啟。</crewswap.refused.off>
  <crewswap.refused.arriving>[name]下個巡迴才會抵達。請另選一位。</crewswap.refused.arriving>
  <crewswap.refused.veto>無法切換到[name]：[reason]</crewswap.refused.veto>
  <crewswap.moved.died>你借用的角色已死亡。輸入 !swap 另選一位。</crewswap.moved.died>
  <crewswap.moved.reclaimed>該角色的主人要用它，你已回到自己的角色。</crewswap.moved.reclaimed>
  <crewswap.moved.benched>該電腦角色已轉入預備席，你已離開該角色。</crewswap.moved.benched>
  <crewswap.moved.fired>該電腦角色已被開除，你已離開該角色。</crewswap.moved.fired>
  <crewswap.moved.released>管理員已讓你回到自己的角色。</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap 發生故障，為了保護戰役，你已回到自己的角色。</crewswap.moved.fault>
  <crewswap.moved.final>你自己的角色已永久死亡，你已離開借用的角色。</crewswap.moved.final>
  <crewswap.moved.off>管理員關閉了切換，你已回到自己的角色。</crewswap.moved.off>
  <crewswap.moved.respawned>你自己的角色即將登場，你已離開借用的角色。</crewswap.moved.respawned>
  <crewswap.alert.down>你的角色[name]已倒下，無法行動。</crewswap.alert.down>
  <crewswap.alert.dead>你的角色[name]已死亡。</crewswap.alert.dead>
  <crewswap.alert.hurt>你的角色[name]正在受到傷害。輸入 !swap home 返回。</crewswap.alert.hurt>
  <crewswap.alert.air>你的角色[name]缺氧了。輸入 !swap home 返回。</crewswap.alert.air>
  <crewswap.alert.pressure>你的角色[name]快被水壓壓垮了。請立即輸入 !swap home。</crewswap.alert.pressure>
  <crewswap.grace.start>所有玩家都已倒下。巡迴還會持續 [seconds] 秒：輸入 !swap next 繼續。</crewswap.grace.start>
  <crewswap.grace.warning>還剩 [seconds] 秒可以切換：輸入 !swap next。</crewswap.grace.warning>
  <crewswap.grace.end>額外的切換時間已結束。</crewswap.grace.end>
  <crewswap.guard.bench>[name]是玩家自己的角色，不能轉入預備席。</crewswap.guard.bench>
  <crewswap.guard.fire>[name]是玩家自己的角色，不能開除。</crewswap.guard.fire>
  <crewswap.guard.rename>[name]是玩家自己的角色，不能在這裡改名。</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name]是玩家自己的角色，只有該玩家才能選擇其天賦。</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>為電腦角色[name]選擇天賦需要「管理天賦」權限。無論選單如何顯示，點數都沒有消耗。</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>只有在你自己的角色永久死亡後，才能接管無人操作的電腦角色。</crewswap.guard.takeover>
  <crewswap.guard.discard>由於有角色正被借用，你的角色已保留。若要創建新角色，請在本巡迴結束後再試。</crewswap.guard.discard>
  <crewswap.guard.alive>你的角色已保留：它還活著，死亡的只是你借用的角色。若要創建新角色，請在本巡迴結束後再試。</crewswap.guard.alive>
  <crewswap.state.well>正常</crewswap.state.well>
  <crewswap.state.down>倒下</crewswap.state.down>
  <crewswap.state.dead>死亡</crewswap.state.dead>
  <crewswap.state.away>不在場</crewswap.state.away>
  <crewswap.state.benched>預備席</crewswap.state.benched>
  <crewswap.state.arriving>下個巡迴抵達</crewswap.state.arriving>
  <crewswap.list.empty>目前還沒有船員。</crewswap.list.empty>
  <crewswap.list.free>空閒</crewswap.list.free>
  <crewswap.list.driven>由[player]操作</crewswap.list.driven>
  <crewswap.list.yours>你的角色</crewswap.list.yours>
  <crewswap.list.home>[player]的角色</crewswap.list.home>
  <crewswap.list.absent>離線玩家的角色</crewswap.list.absent>
  <crewswap.list.owned>屬於[player]</crewswap.list.owned>
  <crewswap.list.reserved>屬於離線玩家</crewswap.list.reserved>
  <crewswap.list.more>未顯示的離線玩家角色：[count] 個。管理員可用 !swap list 加上名字查詢。</crewswap.list.more>
  <crewswap.list.cut>還有 [count] 個。請輸入更完整的名字。</crewswap.list.cut>
  <crewswap.list.bot>電腦角色</crewswap.list.bot>
  <crewswap.list.money>[money]馬克</crewswap.list.money>
  <crewswap.status.active>切換已開啟。</crewswap.status.active>
  <crewswap.status.fault>CrewSwap 故障：[fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt 有錯誤，修正之前將套用：[closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>沒有符合「[text]」的對象。用法：!swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>有多個對象符合「[text]」。請輸入下列指令之一：</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] 對應 [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>用法：!swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>這需要「管理設置」權限。</crewswap.command.admins>
  <crewswap.command.players>主控台沒有可切換的角色。請輸入 crewswap help。</crewswap.command.players>
  <crewswap.command.round>只能在已開啟切換的巡迴中使用。</crewswap.command.round>
  <crewswap.command.campaign>這需要已載入的戰役，且巡迴不能正在開始或結束。</crewswap.command.campaign>
  <crewswap.command.off>發生故障，指令已關閉。只有 !swap status 和 !swap home 仍可使用。</crewswap.command.off>
  <crewswap.command.switching>只有管理員才能開啟或關閉切換。要回到自己的角色，請輸入 !swap home。</crewswap.command.switching>
  <crewswap.help.list>附編號的船員名單</crewswap.help.list>
  <crewswap.help.switch>依編號、名字或職業切換</crewswap.help.switch>
  <crewswap.help.next>切換到下一位空閒船員</crewswap.help.next>
  <crewswap.help.prev>切換到上一位空閒船員</crewswap.help.prev>
  <crewswap.help.home>回到自己的角色</crewswap.help.home>
  <crewswap.help.status>切換狀態與設定</crewswap.help.status>
  <crewswap.help.help>本說明</crewswap.help.help>
  <crewswap.help.set>開啟或關閉切換，或修改 status 顯示的設定</crewswap.help.set>
  <crewswap.help.owner>把電腦角色指派給玩家，或取消指派</crewswap.help.owner>
  <crewswap.help.release>讓玩家回到自己的角色</crewswap.help.release>
  <crewswap.help.give>把角色設為玩家自己的角色</crewswap.help.give>
  <crewswap.help.check>檢查船員並解除大廳鎖定</crewswap.help.check>
  <crewswap.help.restore>找回失去的船員</crewswap.help.restore>
  <crewswap.help.import>轉換 Multiplayer Crew Manager 戰役</crewswap.help.import>
  <crewswap.help.back>回到上一個操作的角色</crewswap.help.back>
  <crewswap.help.respawn>申請重生，等待期間可操作電腦角色</crewswap.help.respawn>
  <crewswap.help.adopt>在永久死亡模式下，把正在操作的電腦角色永久設為自己的角色</crewswap.help.adopt>
  <crewswap.help.bank>把所有電腦角色的錢轉入銀行</crewswap.help.bank>
  <crewswap.setting.usage>[key] 目前為 [value]。可用的值：[allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] 已設為 [value]。</crewswap.setting.changed>
  <crewswap.setting.unstored>無法寫入 config.txt，此設定只在伺服器重新啟動前有效：[reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>角色切換</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>玩家可以切換角色。關閉後所有人都會回到自己的角色。</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>電腦角色</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared：玩家可操作任何電腦角色。own：只能操作屬於自己的和無主的。</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>保護玩家角色</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>只有玩家本人才能操作自己的角色、拿取其物品或選擇其天賦。</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>冷卻時間</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>同一玩家兩次切換之間的秒數。回到自己的角色不必等待。</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>寬限時間</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>所有玩家都倒下後，巡迴繼續進行的秒數。</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>復活電腦角色</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>死亡的電腦角色會在戰役的下個巡迴歸隊，永久死亡模式除外。</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>警報</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>玩家留下的角色受傷、缺氧、倒下或死亡時發出提醒。</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>堅守崗位</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>留在駕駛台、反應爐或炮塔的角色會堅守崗位，玩家的角色會留在原地。關閉後與單人遊戲相同。</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>離線玩家</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park：離線玩家的角色休息。work：以電腦角色的身分工作。</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>鐵人模式下切換</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>允許在鐵人模式下切換。無論玩家在操作誰，該模式下的死亡都無法挽回。</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>誰可以切換</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone：所有玩家。admins：僅限擁有「管理設置」權限的玩家。</crewswap.setting.about.who>
  <crewswap.owner.home>[name]是玩家自己的角色。只有電腦角色才能指派。</crewswap.owner.home>
  <crewswap.owner.done>[name]現在屬於[player]。</crewswap.owner.done>
  <crewswap.owner.cleared>[name]現在不屬於任何人。</crewswap.owner.cleared>
  <crewswap.release.done>[player]已回到自己的角色。</crewswap.release.done>
  <crewswap.release.idle>[player]沒有借用任何角色。</crewswap.release.idle>
  <crewswap.give.done>[name]現在是[player]自己的角色。</crewswap.give.done>
  <crewswap.give.campaign>只能在非鐵人模式的戰役中贈予角色。</crewswap.give.campaign>
  <crewswap.give.player>[player]必須在巡迴中、不在觀看模式，且在本巡迴有過角色。</crewswap.give.player>
  <crewswap.give.taken>[name]是一名線上玩家的角色。</crewswap.give.taken>
  <crewswap.give.body>[name]已死亡、在預備席或正在休息。請在下個巡迴再試。</crewswap.give.body>
  <crewswap.give.respawn>[name]現在是[player]自己的角色，將在下次重生時登場，否則在下個巡迴登場。在此之前[player]可以操作電腦角色。</crewswap.give.respawn>
  <crewswap.give.round>[name]現在是[player]自己的角色，將在下個巡迴登場。在此之前[player]可以操作電腦角色。</crewswap.give.round>
  <crewswap.give.unmade>另一個模組原本要永久轉移，但[player]目前只是借用[name]。[reason]解決後請輸入 !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>檢查通過：共 [count] 名船員，每人只儲存一次。</crewswap.check.passed>
  <crewswap.check.failed>檢查未通過：[problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>無法安全儲存船員。上一個完好的存檔未被更動，本巡迴已另存為戰役「rescue [number]」。</crewswap.lobby.rescued>
  <crewswap.lobby.held>此戰役已鎖定，需由管理員輸入 !swap check。</crewswap.lobby.held>
  <crewswap.lobby.released>戰役可以再次開始了。</crewswap.lobby.released>
  <crewswap.lobby.unrescued>無法安全儲存船員，也無法寫入救援戰役：磁碟可能已滿。上一個完好的存檔未被更動。</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>沒有可找回的船員。</crewswap.restore.nobody>
  <crewswap.restore.ironman>鐵人模式下無法找回船員。</crewswap.restore.ironman>
  <crewswap.restore.present>[name]仍在隊伍中。</crewswap.restore.present>
  <crewswap.restore.done>[name]將在下個巡迴以電腦角色的身分歸隊。</crewswap.restore.done>
  <crewswap.import.found>此戰役中有 [count] 個 Multiplayer Crew Manager 角色。管理員可輸入 !swap import。再次開始則暫不使用這些角色。</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm 會把以下 [count] 人轉為電腦角色，並略過 [repeats] 筆重複紀錄：</crewswap.import.preview>
  <crewswap.import.nothing>沒有可匯入的內容。</crewswap.import.nothing>
  <crewswap.import.lobby>請先結束巡迴：匯入須在大廳進行。</crewswap.import.lobby>
  <crewswap.import.failed>匯入已中止：[reason]</crewswap.import.failed>
  <crewswap.import.done>[count] 個角色已轉為電腦角色。巡迴中可用 !swap give 把其中一位交給玩家。</crewswap.import.done>
  <crewswap.files.spare>戰役的角色檔案已損毀，已用 CrewSwap 的副本取代。沒有任何損失。</crewswap.files.spare>
  <crewswap.files.restored>戰役檔案已損毀，已從 [backup] 還原最新的完整存檔。損毀的檔案保留在旁邊。</crewswap.files.restored>
  <crewswap.files.lost>戰役檔案及所有備份均已損毀。未做任何變更。房主須放回同一時間點的 .save 和 _CharacterData.xml，然後重新載入。</crewswap.files.lost>
  <crewswap.files.backup>該備份已損毀，未做任何變更。請載入其他備份或戰役本身。</crewswap.files.backup>
  <crewswap.files.unsaved>戰役無法儲存，上一個存檔仍然有效。請告知房主：磁碟可能已滿。</crewswap.files.unsaved>
  <crewswap.respawn.ask>要在本巡迴重生（依遊戲規則損失技能），請輸入 !swap respawn。等待期間可以操作電腦角色。否則你的角色將在下個巡迴歸隊。</crewswap.respawn.ask>
  <crewswap.respawn.waiting>你自己的角色將在下次重生時登場，否則在下個巡迴登場。在此之前你可以操作電腦角色。</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>本巡迴無法重生，你自己的角色將在下個巡迴登場。在此之前你可以操作電腦角色。</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>永久死亡模式下無法重生。輸入 !swap next 借用電腦角色（之後可設為自己的角色），或創建新角色。</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>永久死亡模式下無法重生。請在死亡畫面或狀態列（Tab）中創建新角色。</crewswap.respawn.new-character>
  <crewswap.respawn.none>鐵人模式下無法重生。</crewswap.respawn.none>
  <crewswap.respawn.alive>你自己的角色還活著。輸入 !swap home 返回。</crewswap.respawn.alive>
  <crewswap.respawn.countdown>你自己的角色將在 [seconds] 秒後登場，屆時你會離開目前的角色。</crewswap.respawn.countdown>
  <crewswap.adopt.offer>你只是在借用[name]。要把[name]永久設為自己的角色，請輸入 !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>AI</crewswap.chat.ai>
  <crewswap.bank.done>電腦角色的[amount]馬克已轉入銀行。</crewswap.bank.done>
  <crewswap.job.captain>艦長</crewswap.job.captain>
  <crewswap.job.engineer>工程師</crewswap.job.engineer>
  <crewswap.job.mechanic>機修工</crewswap.job.mechanic>
  <crewswap.job.securityofficer>安全官</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>醫生</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>助手</crewswap.job.assistant>
  <crewswap.switch.asked>正在切換到[name]...</crewswap.switch.asked>
  <crewswap.row.you>你</crewswap.row.you>
  <crewswap.row.home>本體</crewswap.row.home>
  <crewswap.row.locked>鎖定</crewswap.row.locked>
  <crewswap.row.take>點擊即可切換。</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]：回到自己的角色。Alt+[previous]：回到先前的角色。</crewswap.row.keys>
  <crewswap.offer.question>要把[name]永久設為自己的角色嗎？此操作無法復原。</crewswap.offer.question>
</infotexts>
