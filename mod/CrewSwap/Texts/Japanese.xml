<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Japanese" nowhitespace="true" translatedname="日本語">
  <crewswap.hint>他の乗組員に切り替えられます。チャットに !swap と入力すると一覧、!swap help でヘルプが表示されます。</crewswap.hint>
  <crewswap.hint.guest>自分のキャラクターを待つ必要はありません。ラウンドに参加して !swap next と入力すれば、出現するまで空いているボットを操作できます。</crewswap.hint.guest>
  <crewswap.mismatch>CrewSwap がサーバーのものと異なるため、クリックとキー操作は無効です。!swap コマンドは使えます。</crewswap.mismatch>
  <crewswap.switch.done>[name]に切り替えました。</crewswap.switch.done>
  <crewswap.switch.dead>死亡している[name]に戻りました。</crewswap.switch.dead>
  <crewswap.switch.adopted>[name]があなたのキャラクターになりました。</crewswap.switch.adopted>
  <crewswap.switch.already>すでに[name]を操作しています。</crewswap.switch.already>
  <crewswap.switch.none>他に空いている乗組員はいません。!swap で理由を確認できます。</crewswap.switch.none>
  <crewswap.switch.unavailable>[name]は完全に死亡しています。</crewswap.switch.unavailable>
  <crewswap.switch.homeless>このラウンドには、まだあなたのキャラクターがいません。</crewswap.switch.homeless>
  <crewswap.switch.noback>このラウンドではまだ他の体を操作していません。!swap で乗組員を確認できます。</crewswap.switch.noback>
  <crewswap.inactive.rival>他のMODかゲーム本体の設定も乗組員を切り替えるため、切り替えは無効です。ホストがどちらかを無効にする必要があります。</crewswap.inactive.rival>
  <crewswap.inactive.fault>キャンペーンを守るため、切り替えは無効です。!crewswap で理由を確認し、ホストに伝えてください。</crewswap.inactive.fault>
  <crewswap.inactive.newer>このキャンペーンは新しい CrewSwap で保存されたため、切り替えは無効です。ホストがMODを更新する必要があります。</crewswap.inactive.newer>
  <crewswap.inactive.ironman>鉄人モードでは切り替えは無効です。管理者は !swap ironman on で許可できます。</crewswap.inactive.ironman>
  <crewswap.refused.round>ラウンドが進行していません。開始してから切り替えてください。</crewswap.refused.round>
  <crewswap.refused.joining>ラウンドへの参加が完了していません。参加してからもう一度お試しください。</crewswap.refused.joining>
  <crewswap.refused.nohome>今の体は乗組員ではないため、切り替えで離れることはできません。</crewswap.refused.nohome>
  <crewswap.refused.forbidden>このサーバーでは切り替えが許可されていません。管理者に相談してください。</crewswap.refused.forbidden>
  <crewswap.refused.spectating>観戦中です。切り替えるには観戦をやめてください。</crewswap.refused.spectating>
  <crewswap.refused.dialogue>先に会話を終えてください。</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>次の切り替えまで[seconds]秒お待ちください。</crewswap.refused.cooldown>
  <crewswap.refused.invalid>そのキャラクターは勤務中の乗組員ではありません。!swap で一覧を確認できます。</crewswap.refused.invalid>
  <crewswap.refused.taken>[name]は他の人が使用中です。別の乗組員を選んでください。</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name]は死亡、行動不能、または不在です。別の乗組員を選ぶか、!swap home で戻ってください。</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name]は他のプレイヤーのものです。別の乗組員を選んでください。</crewswap.refused.not-yours>
  <crewswap.refused.off>切り替えは無効です。管理者は !swap on で有効にできます。</crewswap.refused.off>
  <crewswap.refused.arriving>[name]は次のラウンドに到着します。別の乗組員を選んでください。</crewswap.refused.arriving>
  <crewswap.refused.veto>[name]には切り替えられません：[reason]</crewswap.refused.veto>
  <crewswap.moved.died>借りていた体が死亡しました。!swap で別の乗組員を選んでください。</crewswap.moved.died>
  <crewswap.moved.reclaimed>持ち主がそのキャラクターを使うため、自分のキャラクターに戻りました。</crewswap.moved.reclaimed>
  <crewswap.moved.benched>そのボットは控えに回されたため、操作を終了しました。</crewswap.moved.benched>
  <crewswap.moved.fired>そのボットは解雇されたため、操作を終了しました。</crewswap.moved.fired>
  <crewswap.moved.released>管理者によって自分のキャラクターに戻されました。</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap で障害が発生したため、キャンペーンを守るために自分のキャラクターに戻りました。</crewswap.moved.fault>
  <crewswap.moved.final>自分のキャラクターが完全に死亡したため、借りていた体を離れました。</crewswap.moved.final>
  <crewswap.moved.off>管理者が切り替えを無効にしたため、自分のキャラクターに戻りました。</crewswap.moved.off>
  <crewswap.moved.respawned>自分のキャラクターが出現するため、借りていた体を離れました。</crewswap.moved.respawned>
  <crewswap.alert.down>あなたのキャラクター[name]が倒れ、行動できません。</crewswap.alert.down>
  <crewswap.alert.dead>あなたのキャラクター[name]が死亡しました。</crewswap.alert.dead>
  <crewswap.alert.hurt>あなたのキャラクター[name]がダメージを受けています。!swap home で戻れます。</crewswap.alert.hurt>
  <crewswap.alert.air>あなたのキャラクター[name]が酸欠です。!swap home で戻れます。</crewswap.alert.air>
  <crewswap.alert.pressure>あなたのキャラクター[name]が水圧に潰されかけています。今すぐ !swap home と入力してください。</crewswap.alert.pressure>
  <crewswap.grace.start>プレイヤー全員が倒れました。ラウンドはあと[seconds]秒続きます。!swap next で続行できます。</crewswap.grace.start>
  <crewswap.grace.warning>切り替えられるのはあと[seconds]秒です。!swap next と入力してください。</crewswap.grace.warning>
  <crewswap.grace.end>切り替えの猶予時間が終了しました。</crewswap.grace.end>
  <crewswap.guard.bench>[name]はプレイヤーのキャラクターなので、控えに回せません。</crewswap.guard.bench>
  <crewswap.guard.fire>[name]はプレイヤーのキャラクターなので、解雇できません。</crewswap.guard.fire>
  <crewswap.guard.rename>[name]はプレイヤーのキャラクターなので、ここでは名前を変更できません。</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name]はプレイヤーのキャラクターです。才能を選べるのは本人だけです。</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>ボット[name]の才能を選ぶには「才能管理」の権限が必要です。メニューの表示にかかわらず、ポイントは消費されていません。</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>引き継げるのは誰も操作していないボットだけで、自分のキャラクターが完全に死亡した後に限ります。</crewswap.guard.takeover>
  <crewswap.guard.discard>体の貸し借り中のため、キャラクターはそのまま残りました。新しく作成するには、このラウンドの後にもう一度お試しください。</crewswap.guard.discard>
  <crewswap.guard.alive>死亡したのは借りていた体だけで、あなたのキャラクターは生きているため残りました。新しく作成するには、このラウンドの後にもう一度お試しください。</crewswap.guard.alive>
  <crewswap.state.well>無事</crewswap.state.well>
  <crewswap.state.down>行動不能</crewswap.state.down>
  <crewswap.state.dead>死亡</crewswap.state.dead>
  <crewswap.state.away>不在</crewswap.state.away>
  <crewswap.state.benched>控え</crewswap.state.benched>
  <crewswap.state.arriving>次のラウンドに到着</crewswap.state.arriving>
  <crewswap.list.empty>まだ乗組員がいません。</crewswap.list.empty>
  <crewswap.list.free>空き</crewswap.list.free>
  <crewswap.list.driven>[player]が操作中</crewswap.list.driven>
  <crewswap.list.yours>あなたのキャラクター</crewswap.list.yours>
  <crewswap.list.home>[player]のキャラクター</crewswap.list.home>
  <crewswap.list.absent>不在プレイヤーのキャラクター</crewswap.list.absent>
  <crewswap.list.owned>[player]が所有</crewswap.list.owned>
  <crewswap.list.reserved>不在プレイヤーが所有</crewswap.list.reserved>
  <crewswap.list.more>非表示の不在プレイヤーのキャラクター：[count]人。管理者は !swap list に名前を付けて検索できます。</crewswap.list.more>
  <crewswap.list.cut>他に[count]人います。名前をもう少し長く入力してください。</crewswap.list.cut>
  <crewswap.list.bot>ボット</crewswap.list.bot>
  <crewswap.list.money>[money] mk</crewswap.list.money>
  <crewswap.status.active>切り替えは有効です。</crewswap.status.active>
  <crewswap.status.fault>CrewSwap の障害：[fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt に誤りがあるため、修正されるまで次の設定が適用されます：[closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>「[text]」に該当する人はいません。使い方：!swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>「[text]」には複数の候補があります。次のいずれかを入力してください：</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[meaning]なら [command]</crewswap.lookup.candidate>
  <crewswap.command.usage>使い方：!swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>これには「設定管理」の権限が必要です。</crewswap.command.admins>
  <crewswap.command.players>コンソールには切り替えるキャラクターがいません。crewswap help と入力してください。</crewswap.command.players>
  <crewswap.command.round>これは切り替えが有効なラウンド中にのみ使えます。</crewswap.command.round>
  <crewswap.command.campaign>これにはロード済みのキャンペーンが必要です。ラウンドの開始中や終了中は使えません。</crewswap.command.campaign>
  <crewswap.command.off>障害のためコマンドは無効です。使えるのは !swap status と !swap home だけです。</crewswap.command.off>
  <crewswap.command.switching>切り替えの有効・無効を変更できるのは管理者だけです。自分のキャラクターに戻るには !swap home と入力してください。</crewswap.command.switching>
  <crewswap.help.list>番号付きの乗組員一覧</crewswap.help.list>
  <crewswap.help.switch>番号、名前、職業を指定して切り替える</crewswap.help.switch>
  <crewswap.help.next>次の空いている体に切り替える</crewswap.help.next>
  <crewswap.help.prev>前の空いている体に切り替える</crewswap.help.prev>
  <crewswap.help.home>自分のキャラクターに戻る</crewswap.help.home>
  <crewswap.help.status>切り替えの状態と設定</crewswap.help.status>
  <crewswap.help.help>この一覧</crewswap.help.help>
  <crewswap.help.set>切り替えの有効・無効や、status に表示される設定を変更する</crewswap.help.set>
  <crewswap.help.owner>ボットをプレイヤーに割り当てる、または割り当てを解除する</crewswap.help.owner>
  <crewswap.help.release>プレイヤーを本人のキャラクターに戻す</crewswap.help.release>
  <crewswap.help.give>キャラクターをプレイヤー自身のものにする</crewswap.help.give>
  <crewswap.help.check>乗組員を検査し、ロビーのロックを解除する</crewswap.help.check>
  <crewswap.help.restore>失われた乗組員を復帰させる</crewswap.help.restore>
  <crewswap.help.import>Multiplayer Crew Manager のキャンペーンを変換する</crewswap.help.import>
  <crewswap.help.back>直前に操作していた体に戻る</crewswap.help.back>
  <crewswap.help.respawn>復活を申請し、待つ間はボットを操作する</crewswap.help.respawn>
  <crewswap.help.adopt>パーマデスで、操作中のボットを正式に自分のキャラクターにする</crewswap.help.adopt>
  <crewswap.help.bank>全ボットの所持金を銀行に移す</crewswap.help.bank>
  <crewswap.setting.usage>[key] は現在 [value] です。指定できる値：[allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] を [value] にしました。</crewswap.setting.changed>
  <crewswap.setting.unstored>config.txt に書き込めなかったため、サーバーの再起動までのみ有効です：[reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>切り替え</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>プレイヤーが乗組員を切り替えられます。無効にすると全員が自分のキャラクターに戻ります。</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>ボット</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared：どのボットでも操作できます。own：自分のボットと所有者のいないボットだけです。</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>プレイヤーのキャラクターを保護</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>プレイヤーのキャラクターの操作、アイテムの持ち出し、才能の選択は本人だけができます。</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>クールダウン</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>次に切り替えられるまでの秒数です。自分のキャラクターにはいつでもすぐ戻れます。</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>猶予時間</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>プレイヤー全員が倒れている間、ラウンドが続く秒数です。</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>ボットの復活</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>死亡したボットがキャンペーンの次のラウンドで戻ります。パーマデスでは戻りません。</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>警告</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>残してきたキャラクターの負傷、酸欠、行動不能、死亡をプレイヤーに知らせます。</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>持ち場を維持</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>操舵席、原子炉、砲台に残した体はその持ち場を守り、プレイヤーのキャラクターはその場に留まります。無効の場合はシングルプレイヤーと同じです。</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>不在プレイヤー</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park：不在プレイヤーのキャラクターは休みます。work：ボットとして働きます。</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>鉄人モードでの切り替え</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>鉄人モードでの切り替えを許可します。プレイヤーが誰を操作していても、このモードでの死は取り消せません。</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>切り替えできる人</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone：全プレイヤー。admins：「設定管理」の権限を持つ人だけ。</crewswap.setting.about.who>
  <crewswap.owner.home>[name]はプレイヤーのキャラクターです。割り当てられるのはボットだけです。</crewswap.owner.home>
  <crewswap.owner.done>[name]は[player]のものになりました。</crewswap.owner.done>
  <crewswap.owner.cleared>[name]は誰のものでもなくなりました。</crewswap.owner.cleared>
  <crewswap.release.done>[player]を本人のキャラクターに戻しました。</crewswap.release.done>
  <crewswap.release.idle>[player]は誰の体も借りていません。</crewswap.release.idle>
  <crewswap.give.done>[name]は[player]のキャラクターになりました。</crewswap.give.done>
  <crewswap.give.campaign>キャラクターを譲渡できるのは、鉄人モード以外のキャンペーンだけです。</crewswap.give.campaign>
  <crewswap.give.player>[player]がラウンドに参加中で、観戦しておらず、このラウンドでキャラクターを持ったことがある必要があります。</crewswap.give.player>
  <crewswap.give.taken>[name]は接続中のプレイヤーのキャラクターです。</crewswap.give.taken>
  <crewswap.give.body>[name]は死亡、控え、または休止中です。次のラウンドでもう一度お試しください。</crewswap.give.body>
  <crewswap.give.respawn>[name]は[player]のキャラクターになり、次の復活時か次のラウンドに登場します。それまで[player]はボットを操作できます。</crewswap.give.respawn>
  <crewswap.give.round>[name]は[player]のキャラクターになり、次のラウンドに登場します。それまで[player]はボットを操作できます。</crewswap.give.round>
  <crewswap.give.unmade>他のMODは恒久的な移動を意図しましたが、[player]は[name]を借りているだけです。[reason]解決したら入力してください：!swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>検査に合格しました。乗組員[count]人が重複なく保存されています。</crewswap.check.passed>
  <crewswap.check.failed>検査に失敗しました：[problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>乗組員を安全に保存できませんでした。最後の正常なセーブはそのままで、このラウンドは同じ場所のキャンペーン「rescue [number]」に保存されました。</crewswap.lobby.rescued>
  <crewswap.lobby.held>管理者が !swap check と入力するまで、このキャンペーンはロックされます。</crewswap.lobby.held>
  <crewswap.lobby.released>キャンペーンを再び開始できます。</crewswap.lobby.released>
  <crewswap.lobby.unrescued>乗組員を安全に保存できず、救済用キャンペーンも書き込めませんでした。ディスクがいっぱいかもしれません。最後の正常なセーブはそのままです。</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>復帰させられる乗組員はいません。</crewswap.restore.nobody>
  <crewswap.restore.ironman>鉄人モードでは誰も戻りません。</crewswap.restore.ironman>
  <crewswap.restore.present>[name]はまだ乗組員です。</crewswap.restore.present>
  <crewswap.restore.done>[name]は次のラウンドでボットとして復帰します。</crewswap.restore.done>
  <crewswap.import.found>このキャンペーンには Multiplayer Crew Manager のキャラクターが[count]人います。管理者は !swap import を使えます。今は取り込まずに遊ぶなら、もう一度開始してください。</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm で次の[count]人をボットにし、重複する記録[repeats]件を除外します：</crewswap.import.preview>
  <crewswap.import.nothing>インポートするものはありません。</crewswap.import.nothing>
  <crewswap.import.lobby>先にラウンドを終了してください。インポートはロビーで行います。</crewswap.import.lobby>
  <crewswap.import.failed>インポートを中止しました：[reason]</crewswap.import.failed>
  <crewswap.import.done>[count]人がボットになりました。ラウンド中に !swap give でプレイヤーのキャラクターにできます。</crewswap.import.done>
  <crewswap.files.spare>キャンペーンのキャラクターファイルが破損していたため、CrewSwap のコピーに置き換えました。失われたものはありません。</crewswap.files.spare>
  <crewswap.files.restored>キャンペーンのファイルが破損していたため、最新の正常なセーブを [backup] から復元しました。破損したファイルは同じ場所に残してあります。</crewswap.files.restored>
  <crewswap.files.lost>キャンペーンのファイルも全バックアップも破損しています。何も変更していません。ホストが同じ時点の .save と _CharacterData.xml を戻し、ロードし直す必要があります。</crewswap.files.lost>
  <crewswap.files.backup>そのバックアップは破損しています。何も変更していません。別のバックアップかキャンペーン本体をロードしてください。</crewswap.files.backup>
  <crewswap.files.unsaved>キャンペーンを保存できませんでした。前回のセーブは残っています。ディスクがいっぱいかもしれないとホストに伝えてください。</crewswap.files.unsaved>
  <crewswap.respawn.ask>通常どおりスキルを失ってこのラウンドで復活するには !swap respawn と入力してください。待つ間はボットを操作できます。入力しなければ次のラウンドで戻ります。</crewswap.respawn.ask>
  <crewswap.respawn.waiting>あなたのキャラクターは次の復活時か次のラウンドに登場します。それまではボットを操作できます。</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>このラウンドでは復活できないため、あなたのキャラクターは次のラウンドに登場します。それまではボットを操作できます。</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>パーマデスでは復活できません。!swap next でボットを借りる（後で自分のものにできます）か、新しいキャラクターを作成してください。</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>パーマデスでは復活できません。死亡画面か情報タブ（Tab）から新しいキャラクターを作成してください。</crewswap.respawn.new-character>
  <crewswap.respawn.none>鉄人モードでは誰も戻りません。</crewswap.respawn.none>
  <crewswap.respawn.alive>あなたのキャラクターは生きています。!swap home で戻れます。</crewswap.respawn.alive>
  <crewswap.respawn.countdown>あなたのキャラクターは[seconds]秒後に出現し、その時にこの体を離れます。</crewswap.respawn.countdown>
  <crewswap.adopt.offer>[name]は借りているだけです。[name]を正式に自分のキャラクターにするには、次を入力してください：!swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>AI</crewswap.chat.ai>
  <crewswap.bank.done>ボットの所持金 [amount] mk を銀行に移しました。</crewswap.bank.done>
  <crewswap.job.captain>艦長</crewswap.job.captain>
  <crewswap.job.engineer>技士</crewswap.job.engineer>
  <crewswap.job.mechanic>整備士</crewswap.job.mechanic>
  <crewswap.job.securityofficer>警備員</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>医者</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>助手</crewswap.job.assistant>
  <crewswap.switch.asked>[name]に切り替え中...</crewswap.switch.asked>
  <crewswap.row.you>あなた</crewswap.row.you>
  <crewswap.row.home>本体</crewswap.row.home>
  <crewswap.row.locked>ロック中</crewswap.row.locked>
  <crewswap.row.take>クリックで切り替えます。</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]：自分のキャラクターへ。Alt+[previous]：直前の体へ。</crewswap.row.keys>
  <crewswap.offer.question>[name]を正式に自分のキャラクターにしますか？元には戻せません。</crewswap.offer.question>
</infotexts>
