<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Korean" nowhitespace="true" translatedname="한국어">
  <crewswap.hint>다른 승조원으로 전환할 수 있습니다. 채팅에 !swap 입력 시 목록이, !swap help 입력 시 도움말이 나옵니다.</crewswap.hint>
  <crewswap.hint.guest>내 캐릭터를 기다릴 필요가 없습니다. 라운드에 참가해 !swap next 명령을 입력하면 캐릭터가 나올 때까지 빈 봇을 조종할 수 있습니다.</crewswap.hint.guest>
  <crewswap.mismatch>CrewSwap 버전이 서버와 달라 클릭과 단축키가 꺼졌습니다. !swap 명령은 계속 쓸 수 있습니다.</crewswap.mismatch>
  <crewswap.switch.done>이제 [name] 캐릭터를 조종합니다.</crewswap.switch.done>
  <crewswap.switch.dead>사망한 [name] 캐릭터로 돌아왔습니다.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] 캐릭터가 이제 내 캐릭터입니다.</crewswap.switch.adopted>
  <crewswap.switch.already>이미 [name] 캐릭터를 조종하고 있습니다.</crewswap.switch.already>
  <crewswap.switch.none>비어 있는 다른 승조원이 없습니다. !swap 명령으로 이유를 확인하세요.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] 캐릭터는 영구적으로 사망했습니다.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>이번 라운드에는 아직 내 캐릭터가 없습니다.</crewswap.switch.homeless>
  <crewswap.switch.noback>이번 라운드에 다른 몸을 조종한 적이 없습니다. !swap 명령으로 승조원을 확인하세요.</crewswap.switch.noback>
  <crewswap.inactive.rival>다른 모드나 게임 자체 설정도 승조원을 전환하므로 전환이 꺼져 있습니다. 호스트가 둘 중 하나를 꺼야 합니다.</crewswap.inactive.rival>
  <crewswap.inactive.fault>캠페인을 보호하기 위해 전환이 꺼졌습니다. !crewswap 명령으로 이유를 확인하고 호스트에게 알리세요.</crewswap.inactive.fault>
  <crewswap.inactive.newer>더 새로운 CrewSwap 버전으로 저장한 캠페인이라 전환이 꺼져 있습니다. 호스트가 모드를 업데이트해야 합니다.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>아이언맨 모드에서는 전환이 꺼져 있습니다. 관리자가 !swap ironman on 명령으로 허용할 수 있습니다.</crewswap.inactive.ironman>
  <crewswap.refused.round>진행 중인 라운드가 없습니다. 시작된 뒤에 전환하세요.</crewswap.refused.round>
  <crewswap.refused.joining>아직 라운드에 참가하는 중입니다. 참가한 뒤 다시 시도하세요.</crewswap.refused.joining>
  <crewswap.refused.nohome>지금 몸은 승조원이 아니므로 전환으로 벗어날 수 없습니다.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>이 서버에서는 전환 권한이 없습니다. 관리자에게 문의하세요.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>관전 중입니다. 전환하려면 관전을 끝내세요.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>먼저 대화를 끝내세요.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>[seconds]초 뒤에 다시 전환할 수 있습니다.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>그 캐릭터는 근무 중인 우리 승조원이 아닙니다. !swap 명령으로 목록을 확인하세요.</crewswap.refused.invalid>
  <crewswap.refused.taken>[name] 캐릭터는 다른 사람이 쓰고 있습니다. 다른 승조원을 고르세요.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] 캐릭터는 사망했거나 쓰러졌거나 자리에 없습니다. 다른 승조원을 고르거나 !swap home 명령으로 돌아가세요.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] 캐릭터는 다른 플레이어의 소유입니다. 다른 승조원을 고르세요.</crewswap.refused.not-yours>
  <crewswap.refused.off>전환이 꺼져 있습니다. 관리자가 !swap on 명령으로 켤 수 있습니다.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] 캐릭터는 다음 라운드에 도착합니다. 다른 승조원을 고르세요.</crewswap.refused.arriving>
  <crewswap.refused.veto>[name] 캐릭터로 전환할 수 없습니다: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>빌린 몸이 사망했습니다. !swap 명령으로 다른 승조원을 고르세요.</crewswap.moved.died>
  <crewswap.moved.reclaimed>주인이 그 캐릭터를 써야 해서 내 캐릭터로 돌아왔습니다.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>그 봇이 예비 인원으로 옮겨져 조종이 끝났습니다.</crewswap.moved.benched>
  <crewswap.moved.fired>그 봇이 해고되어 조종이 끝났습니다.</crewswap.moved.fired>
  <crewswap.moved.released>관리자에 의해 내 캐릭터로 돌아왔습니다.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap 오류가 발생해 캠페인 보호를 위해 내 캐릭터로 돌아왔습니다.</crewswap.moved.fault>
  <crewswap.moved.final>내 캐릭터가 영구적으로 사망해 빌린 몸에서 나왔습니다.</crewswap.moved.final>
  <crewswap.moved.off>관리자가 전환을 꺼서 내 캐릭터로 돌아왔습니다.</crewswap.moved.off>
  <crewswap.moved.respawned>내 캐릭터가 등장하므로 빌린 몸에서 나왔습니다.</crewswap.moved.respawned>
  <crewswap.alert.down>내 캐릭터([name])가 쓰러져 행동할 수 없습니다.</crewswap.alert.down>
  <crewswap.alert.dead>내 캐릭터([name])가 사망했습니다.</crewswap.alert.dead>
  <crewswap.alert.hurt>내 캐릭터([name])가 피해를 입고 있습니다. !swap home 명령으로 돌아가세요.</crewswap.alert.hurt>
  <crewswap.alert.air>내 캐릭터([name])의 산소가 부족합니다. !swap home 명령으로 돌아가세요.</crewswap.alert.air>
  <crewswap.alert.pressure>내 캐릭터([name])가 수압에 짓눌리고 있습니다. 지금 바로 !swap home 명령을 입력하세요.</crewswap.alert.pressure>
  <crewswap.grace.start>모든 플레이어가 쓰러졌습니다. 라운드가 [seconds]초 더 유지됩니다. 계속하려면 !swap next 명령을 입력하세요.</crewswap.grace.start>
  <crewswap.grace.warning>전환할 시간이 [seconds]초 남았습니다. !swap next 명령을 입력하세요.</crewswap.grace.warning>
  <crewswap.grace.end>전환 유예 시간이 끝났습니다.</crewswap.grace.end>
  <crewswap.guard.bench>[name] 캐릭터는 플레이어의 캐릭터라 예비 인원으로 옮길 수 없습니다.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] 캐릭터는 플레이어의 캐릭터라 해고할 수 없습니다.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] 캐릭터는 플레이어의 캐릭터라 여기서 이름을 바꿀 수 없습니다.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] 캐릭터는 플레이어의 캐릭터입니다. 재능은 본인만 고를 수 있습니다.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>[name] 봇의 재능을 고르려면 '재능 관리' 권한이 필요합니다. 메뉴에 어떻게 보이든 포인트는 쓰이지 않았습니다.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>아무도 조종하지 않는 봇만, 내 캐릭터가 영구적으로 사망한 뒤에만 넘겨받을 수 있습니다.</crewswap.guard.takeover>
  <crewswap.guard.discard>빌린 몸이 있어 캐릭터가 유지되었습니다. 새로 만들려면 이번 라운드가 끝난 뒤 다시 요청하세요.</crewswap.guard.discard>
  <crewswap.guard.alive>빌린 몸만 사망했고 내 캐릭터는 살아 있어 유지되었습니다. 새로 만들려면 이번 라운드가 끝난 뒤 다시 요청하세요.</crewswap.guard.alive>
  <crewswap.state.well>정상</crewswap.state.well>
  <crewswap.state.down>쓰러짐</crewswap.state.down>
  <crewswap.state.dead>사망</crewswap.state.dead>
  <crewswap.state.away>부재</crewswap.state.away>
  <crewswap.state.benched>예비 인원</crewswap.state.benched>
  <crewswap.state.arriving>다음 라운드에 도착</crewswap.state.arriving>
  <crewswap.list.empty>아직 승조원이 없습니다.</crewswap.list.empty>
  <crewswap.list.free>비어 있음</crewswap.list.free>
  <crewswap.list.driven>[player] 님이 조종 중</crewswap.list.driven>
  <crewswap.list.yours>내 캐릭터</crewswap.list.yours>
  <crewswap.list.home>[player] 님의 캐릭터</crewswap.list.home>
  <crewswap.list.absent>부재중인 플레이어의 캐릭터</crewswap.list.absent>
  <crewswap.list.owned>[player] 님 소유</crewswap.list.owned>
  <crewswap.list.reserved>부재중인 플레이어 소유</crewswap.list.reserved>
  <crewswap.list.more>표시되지 않은 부재중 플레이어의 캐릭터: [count]명. 관리자는 !swap list 뒤에 이름을 붙여 찾을 수 있습니다.</crewswap.list.more>
  <crewswap.list.cut>[count]명이 더 있습니다. 이름을 더 길게 입력하세요.</crewswap.list.cut>
  <crewswap.list.bot>봇</crewswap.list.bot>
  <crewswap.list.money>[money]마르크</crewswap.list.money>
  <crewswap.status.active>전환이 켜져 있습니다.</crewswap.status.active>
  <crewswap.status.fault>CrewSwap 오류: [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt 파일에 오류가 있어 고칠 때까지 다음이 적용됩니다: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>"[text]"에 해당하는 대상이 없습니다. 사용법: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>"[text]"에 해당하는 대상이 여럿입니다. 다음 중 하나를 입력하세요:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] - [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>사용법: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>'설정 관리' 권한이 필요합니다.</crewswap.command.admins>
  <crewswap.command.players>콘솔에는 전환할 캐릭터가 없습니다. crewswap help 명령을 입력하세요.</crewswap.command.players>
  <crewswap.command.round>전환이 켜진 라운드 중에만 쓸 수 있습니다.</crewswap.command.round>
  <crewswap.command.campaign>캠페인을 불러온 상태여야 하며, 라운드가 시작되거나 끝나는 중에는 쓸 수 없습니다.</crewswap.command.campaign>
  <crewswap.command.off>오류로 명령이 꺼졌습니다. !swap status 및 !swap home 명령만 쓸 수 있습니다.</crewswap.command.off>
  <crewswap.command.switching>전환은 관리자만 켜고 끌 수 있습니다. 내 캐릭터로 돌아가려면 !swap home 명령을 입력하세요.</crewswap.command.switching>
  <crewswap.help.list>번호가 붙은 승조원 목록</crewswap.help.list>
  <crewswap.help.switch>번호, 이름 또는 직업으로 전환</crewswap.help.switch>
  <crewswap.help.next>비어 있는 다음 몸으로 전환</crewswap.help.next>
  <crewswap.help.prev>비어 있는 이전 몸으로 전환</crewswap.help.prev>
  <crewswap.help.home>내 캐릭터로 돌아가기</crewswap.help.home>
  <crewswap.help.status>전환 상태와 설정</crewswap.help.status>
  <crewswap.help.help>이 목록</crewswap.help.help>
  <crewswap.help.set>전환을 켜고 끄거나 status 명령에 나오는 설정 변경</crewswap.help.set>
  <crewswap.help.owner>봇을 플레이어에게 배정하거나 배정 해제</crewswap.help.owner>
  <crewswap.help.release>플레이어를 본인 캐릭터로 돌려보내기</crewswap.help.release>
  <crewswap.help.give>캐릭터를 플레이어 본인의 캐릭터로 만들기</crewswap.help.give>
  <crewswap.help.check>승조원을 검사하고 잠긴 로비 열기</crewswap.help.check>
  <crewswap.help.restore>잃어버린 승조원 되찾기</crewswap.help.restore>
  <crewswap.help.import>Multiplayer Crew Manager 캠페인 변환</crewswap.help.import>
  <crewswap.help.back>직전에 조종한 몸으로 돌아가기</crewswap.help.back>
  <crewswap.help.respawn>리스폰을 요청하고 그동안 봇 조종</crewswap.help.respawn>
  <crewswap.help.adopt>영구적 죽음 모드에서 조종 중인 봇을 영구히 내 캐릭터로 만들기</crewswap.help.adopt>
  <crewswap.help.bank>모든 봇의 돈을 은행으로 옮기기</crewswap.help.bank>
  <crewswap.setting.usage>[key] 값은 [value]입니다. 허용되는 값: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] 값은 이제 [value]입니다.</crewswap.setting.changed>
  <crewswap.setting.unstored>config.txt 파일에 쓰지 못해 서버를 재시작할 때까지만 적용됩니다: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>캐릭터 전환</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>플레이어가 캐릭터를 전환할 수 있습니다. 끄면 모두 자기 캐릭터로 돌아갑니다.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>봇</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: 어떤 봇이든 조종할 수 있습니다. own: 자기 봇과 주인 없는 봇만 조종할 수 있습니다.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>플레이어 캐릭터 보호</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>플레이어의 캐릭터는 주인만 조종하고, 아이템을 가져가고, 재능을 고를 수 있습니다.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>대기 시간</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>다시 전환하기까지의 시간(초)입니다. 자기 캐릭터로는 언제든 바로 돌아갑니다.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>유예 시간</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>모든 플레이어가 쓰러진 동안 라운드가 유지되는 시간(초)입니다.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>봇 부활</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>사망한 봇이 캠페인의 다음 라운드에 돌아옵니다. 영구적 죽음 모드는 예외입니다.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>경고</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>두고 온 캐릭터가 다치거나, 산소가 부족하거나, 쓰러지거나, 사망하면 플레이어에게 알립니다.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>자리 지키기</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>조타석, 원자로, 포탑에 두고 온 몸은 그 자리를 지키고, 플레이어의 캐릭터는 제자리에 머뭅니다. 끄면 싱글 플레이어와 같습니다.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>부재중인 플레이어</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: 부재중인 플레이어의 캐릭터가 쉽니다. work: 봇으로 일합니다.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>아이언맨 모드에서 전환</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>아이언맨 모드에서 전환을 허용합니다. 플레이어가 누구를 조종하든 이 모드의 죽음은 되돌릴 수 없습니다.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>전환할 수 있는 사람</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: 모든 플레이어. admins: '설정 관리' 권한이 있는 사람만.</crewswap.setting.about.who>
  <crewswap.owner.home>[name] 캐릭터는 플레이어의 캐릭터입니다. 봇만 배정할 수 있습니다.</crewswap.owner.home>
  <crewswap.owner.done>[name] 캐릭터는 이제 [player] 님 소유입니다.</crewswap.owner.done>
  <crewswap.owner.cleared>[name] 캐릭터는 이제 주인이 없습니다.</crewswap.owner.cleared>
  <crewswap.release.done>[player] 님을 본인 캐릭터로 돌려보냈습니다.</crewswap.release.done>
  <crewswap.release.idle>[player] 님은 빌린 몸이 없습니다.</crewswap.release.idle>
  <crewswap.give.done>[name] 캐릭터는 이제 [player] 님의 캐릭터입니다.</crewswap.give.done>
  <crewswap.give.campaign>캐릭터는 아이언맨 모드가 아닌 캠페인에서만 줄 수 있습니다.</crewswap.give.campaign>
  <crewswap.give.player>[player] 님이 관전 중이 아닌 상태로 라운드에 있어야 하고, 이번 라운드에 캐릭터가 있었어야 합니다.</crewswap.give.player>
  <crewswap.give.taken>[name] 캐릭터는 접속 중인 플레이어의 캐릭터입니다.</crewswap.give.taken>
  <crewswap.give.body>[name] 캐릭터는 사망했거나 예비 인원이거나 쉬는 중입니다. 다음 라운드에 다시 시도하세요.</crewswap.give.body>
  <crewswap.give.respawn>[name] 캐릭터는 이제 [player] 님의 캐릭터이며 다음 리스폰이나 다음 라운드에 나옵니다. 그때까지 [player] 님은 봇을 조종할 수 있습니다.</crewswap.give.respawn>
  <crewswap.give.round>[name] 캐릭터는 이제 [player] 님의 캐릭터이며 다음 라운드에 나옵니다. 그때까지 [player] 님은 봇을 조종할 수 있습니다.</crewswap.give.round>
  <crewswap.give.unmade>다른 모드는 영구 이동을 의도했지만 [player] 님은 [name] 캐릭터를 빌린 상태입니다. [reason] 해결한 뒤 입력하세요: !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>검사 통과: 승조원 [count]명이 각각 한 번씩 저장되어 있습니다.</crewswap.check.passed>
  <crewswap.check.failed>검사 실패: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>승조원을 안전하게 저장하지 못했습니다. 마지막 정상 저장본은 그대로이며, 이번 라운드는 같은 위치의 "rescue [number]" 캠페인에 저장되었습니다.</crewswap.lobby.rescued>
  <crewswap.lobby.held>관리자가 !swap check 명령을 입력할 때까지 이 캠페인은 잠깁니다.</crewswap.lobby.held>
  <crewswap.lobby.released>캠페인을 다시 시작할 수 있습니다.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>승조원을 안전하게 저장하지 못했고 복구용 캠페인도 만들지 못했습니다. 디스크가 가득 찼을 수 있습니다. 마지막 정상 저장본은 그대로입니다.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>되찾을 승조원이 없습니다.</crewswap.restore.nobody>
  <crewswap.restore.ironman>아이언맨 모드에서는 아무도 돌아오지 않습니다.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] 캐릭터는 아직 승조원입니다.</crewswap.restore.present>
  <crewswap.restore.done>[name] 캐릭터가 다음 라운드에 봇으로 복귀합니다.</crewswap.restore.done>
  <crewswap.import.found>이 캠페인에 Multiplayer Crew Manager 캐릭터가 [count]명 있습니다. 관리자는 !swap import 명령을 쓸 수 있습니다. 일단 이들 없이 하려면 다시 시작하세요.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm 명령은 다음 [count]명을 봇으로 만들고 중복 기록 [repeats]개를 제외합니다:</crewswap.import.preview>
  <crewswap.import.nothing>가져올 것이 없습니다.</crewswap.import.nothing>
  <crewswap.import.lobby>먼저 라운드를 종료하세요. 가져오기는 로비에서 합니다.</crewswap.import.lobby>
  <crewswap.import.failed>가져오기가 중단되었습니다: [reason]</crewswap.import.failed>
  <crewswap.import.done>캐릭터 [count]명이 봇이 되었습니다. 라운드 중에 !swap give 명령으로 플레이어의 캐릭터로 만들 수 있습니다.</crewswap.import.done>
  <crewswap.files.spare>캠페인의 캐릭터 파일이 손상되어 CrewSwap 사본으로 교체했습니다. 잃은 것은 없습니다.</crewswap.files.spare>
  <crewswap.files.restored>캠페인 파일이 손상되어 가장 최근의 온전한 저장본을 [backup]에서 복원했습니다. 손상된 파일은 같은 위치에 보관했습니다.</crewswap.files.restored>
  <crewswap.files.lost>캠페인 파일과 모든 백업이 손상되었습니다. 바뀐 것은 없습니다. 호스트가 같은 시점의 .save 파일과 _CharacterData.xml 파일을 되돌려 놓고 다시 불러와야 합니다.</crewswap.files.lost>
  <crewswap.files.backup>그 백업은 손상되었으며 바뀐 것은 없습니다. 다른 백업이나 캠페인 자체를 불러오세요.</crewswap.files.backup>
  <crewswap.files.unsaved>캠페인을 저장하지 못했으며 이전 저장본이 그대로 유효합니다. 디스크가 가득 찼을 수 있으니 호스트에게 알리세요.</crewswap.files.unsaved>
  <crewswap.respawn.ask>게임 규칙대로 기술을 잃고 이번 라운드에 리스폰하려면 !swap respawn 명령을 입력하세요. 기다리는 동안 봇을 조종할 수 있습니다. 입력하지 않으면 다음 라운드에 돌아옵니다.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>내 캐릭터는 다음 리스폰이나 다음 라운드에 나옵니다. 그때까지 봇을 조종할 수 있습니다.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>이번 라운드에는 리스폰이 없어 내 캐릭터는 다음 라운드에 나옵니다. 그때까지 봇을 조종할 수 있습니다.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>영구적 죽음 모드에는 리스폰이 없습니다. !swap next 명령으로 봇을 빌리거나(나중에 내 캐릭터로 만들 수 있음) 새 캐릭터를 생성하세요.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>영구적 죽음 모드에는 리스폰이 없습니다. 사망 화면이나 정보 탭(Tab)에서 새 캐릭터를 생성하세요.</crewswap.respawn.new-character>
  <crewswap.respawn.none>아이언맨 모드에서는 아무도 돌아오지 않습니다.</crewswap.respawn.none>
  <crewswap.respawn.alive>내 캐릭터는 살아 있습니다. !swap home 명령으로 돌아가세요.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>내 캐릭터가 [seconds]초 뒤에 나오며, 그때 이 몸에서 나가게 됩니다.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>[name] 캐릭터는 빌린 상태입니다. [name] 캐릭터를 영구히 내 것으로 만들려면 입력하세요: !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>AI</crewswap.chat.ai>
  <crewswap.bank.done>봇의 돈 [amount]마르크를 은행으로 옮겼습니다.</crewswap.bank.done>
  <crewswap.job.captain>함장</crewswap.job.captain>
  <crewswap.job.engineer>기술자</crewswap.job.engineer>
  <crewswap.job.mechanic>정비사</crewswap.job.mechanic>
  <crewswap.job.securityofficer>보안 요원</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>의사</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>조수</crewswap.job.assistant>
  <crewswap.switch.asked>[name] 캐릭터로 전환 중...</crewswap.switch.asked>
  <crewswap.row.you>나</crewswap.row.you>
  <crewswap.row.home>본체</crewswap.row.home>
  <crewswap.row.locked>잠김</crewswap.row.locked>
  <crewswap.row.take>클릭하면 전환합니다.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: 내 캐릭터로. Alt+[previous]: 직전 몸으로.</crewswap.row.keys>
  <crewswap.offer.question>[name] 캐릭터를 영구히 내 캐릭터로 만들까요? 되돌릴 수 없습니다.</crewswap.offer.question>
</infotexts>
