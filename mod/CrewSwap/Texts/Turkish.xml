<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Turkish" nowhitespace="false" translatedname="Türkçe">
  <crewswap.hint>Başka bir mürettebat üyesine geçebilirsin: liste için sohbete !swap yaz, yardım için !swap help.</crewswap.hint>
  <crewswap.hint.guest>Karakterini beklemen gerekmez: tura katıl ve o doğana kadar boştaki bir botu yönetmek için !swap next yaz.</crewswap.hint.guest>
  <crewswap.mismatch>CrewSwap sürümün sunucununkinden farklı, bu yüzden tıklamalar ve tuşlar kapalı. !swap komutları yine de çalışır.</crewswap.mismatch>
  <crewswap.switch.done>Artık [name] karakterindesin.</crewswap.switch.done>
  <crewswap.switch.dead>Ölmüş olan [name] karakterine döndün.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] artık senin karakterin.</crewswap.switch.adopted>
  <crewswap.switch.already>Zaten [name] karakterindesin.</crewswap.switch.already>
  <crewswap.switch.none>Boşta başka kimse yok. Nedenini görmek için !swap yaz.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] kalıcı olarak öldü.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Bu turda henüz kendi karakterin yok.</crewswap.switch.homeless>
  <crewswap.switch.noback>Bu turda başka bir bedende bulunmadın. Mürettebatı görmek için !swap yaz.</crewswap.switch.noback>
  <crewswap.inactive.rival>Geçiş kapalı, çünkü başka bir mod ya da oyunun kendi ayarı da karakter değiştiriyor. Sunucu sahibi birini kapatmalı.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Mücadeleyi korumak için geçiş kapalı. Nedeni için !crewswap yaz ve sunucu sahibine haber ver.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Geçiş kapalı, çünkü bu mücadeleyi daha yeni bir CrewSwap kaydetmiş. Sunucu sahibi modu güncellemeli.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>Demir Adam modunda geçiş kapalı. Bir yönetici !swap ironman on ile izin verebilir.</crewswap.inactive.ironman>
  <crewswap.refused.round>Devam eden bir tur yok. Tur başlayınca geçiş yap.</crewswap.refused.round>
  <crewswap.refused.joining>Tura katılman henüz bitmedi. Katılınca yeniden dene.</crewswap.refused.joining>
  <crewswap.refused.nohome>İçinde olduğun beden mürettebattan değil, bu yüzden geçiş yaparak ondan çıkamazsın.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Bu sunucu geçiş yapmana izin vermiyor. Bir yöneticiye sor.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Şu an izliyorsun. Geçiş yapmak için izlemeyi bırak.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Önce konuşmayı bitir.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Yeniden geçiş yapmadan önce [seconds] sn bekle.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>O karakter senin mürettebatında görevde değil. Liste için !swap yaz.</crewswap.refused.invalid>
  <crewswap.refused.taken>[name] başkasının kontrolünde. Başka birini seç.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] ölü, etkisiz ya da uzakta. Başka birini seç veya !swap home ile geri dön.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] başka bir oyuncuya ait. Başka birini seç.</crewswap.refused.not-yours>
  <crewswap.refused.off>Geçiş kapalı. Bir yönetici !swap on ile açabilir.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] sonraki tur geliyor. Başka birini seç.</crewswap.refused.arriving>
  <crewswap.refused.veto>[name] karakterine geçemezsin: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>Ödünç aldığın beden öldü. Başka birini seçmek için !swap yaz.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Sahibinin o karaktere ihtiyacı var, bu yüzden kendi karakterine döndün.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>O bot yedeğe alındı, bu yüzden ondan çıktın.</crewswap.moved.benched>
  <crewswap.moved.fired>O bot kovuldu, bu yüzden ondan çıktın.</crewswap.moved.fired>
  <crewswap.moved.released>Bir yönetici seni kendi karakterine geri gönderdi.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap bir hatayla karşılaştı ve mücadeleyi korumak için seni kendi karakterine geri gönderdi.</crewswap.moved.fault>
  <crewswap.moved.final>Kendi karakterin kalıcı olarak öldü, bu yüzden ödünç bedenden çıktın.</crewswap.moved.final>
  <crewswap.moved.off>Bir yönetici geçişi kapattı, bu yüzden kendi karakterine döndün.</crewswap.moved.off>
  <crewswap.moved.respawned>Kendi karakterin doğuyor, bu yüzden ödünç bedenden çıktın.</crewswap.moved.respawned>
  <crewswap.alert.down>Karakterin [name] etkisiz halde, hareket edemiyor.</crewswap.alert.down>
  <crewswap.alert.dead>Karakterin [name] öldü.</crewswap.alert.dead>
  <crewswap.alert.hurt>Karakterin [name] hasar alıyor. Geri dönmek için !swap home yaz.</crewswap.alert.hurt>
  <crewswap.alert.air>Karakterin [name] havasız kalıyor. Geri dönmek için !swap home yaz.</crewswap.alert.air>
  <crewswap.alert.pressure>Karakterin [name] basınçtan eziliyor. Hemen !swap home yaz.</crewswap.alert.pressure>
  <crewswap.grace.start>Tüm oyuncular etkisiz. Tur [seconds] sn daha sürecek: devam etmek için !swap next yaz.</crewswap.grace.start>
  <crewswap.grace.warning>Geçiş için [seconds] sn kaldı: !swap next yaz.</crewswap.grace.warning>
  <crewswap.grace.end>Geçiş için verilen ek süre doldu.</crewswap.grace.end>
  <crewswap.guard.bench>[name] bir oyuncunun kendi karakteri, yedeğe alınamaz.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] bir oyuncunun kendi karakteri, kovulamaz.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] bir oyuncunun kendi karakteri, adı buradan değiştirilemez.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] bir oyuncunun kendi karakteri. Yeteneklerini yalnızca o oyuncu seçebilir.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>[name] botunun yeteneklerini seçmek için "Yetenekleri yönet" izni gerekir. Menün ne gösterirse göstersin, puan harcanmadı.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Yalnızca kimsenin yönetmediği bir botu, o da ancak kendi karakterin kalıcı olarak öldükten sonra devralabilirsin.</crewswap.guard.takeover>
  <crewswap.guard.discard>Ödünç alınmış bir beden olduğu için karakterin korundu. Yenisini yaratmak için bu turdan sonra yeniden dene.</crewswap.guard.discard>
  <crewswap.guard.alive>Karakterin korundu: o hayatta, yalnızca ödünç aldığın beden öldü. Yenisini yaratmak için bu turdan sonra yeniden dene.</crewswap.guard.alive>
  <crewswap.state.well>iyi</crewswap.state.well>
  <crewswap.state.down>etkisiz</crewswap.state.down>
  <crewswap.state.dead>ölü</crewswap.state.dead>
  <crewswap.state.away>uzakta</crewswap.state.away>
  <crewswap.state.benched>yedekte</crewswap.state.benched>
  <crewswap.state.arriving>sonraki tur geliyor</crewswap.state.arriving>
  <crewswap.list.empty>Henüz mürettebat yok.</crewswap.list.empty>
  <crewswap.list.free>boşta</crewswap.list.free>
  <crewswap.list.driven>[player] yönetiyor</crewswap.list.driven>
  <crewswap.list.yours>senin karakterin</crewswap.list.yours>
  <crewswap.list.home>[player] adlı oyuncunun karakteri</crewswap.list.home>
  <crewswap.list.absent>çevrimdışı bir oyuncunun karakteri</crewswap.list.absent>
  <crewswap.list.owned>sahibi [player]</crewswap.list.owned>
  <crewswap.list.reserved>sahibi çevrimdışı</crewswap.list.reserved>
  <crewswap.list.more>Çevrimdışı oyuncuların gösterilmeyen karakterleri: [count]. Bir yönetici !swap list ve bir adla arayabilir.</crewswap.list.more>
  <crewswap.list.cut>[count] kişi daha var. Adın daha fazlasını yaz.</crewswap.list.cut>
  <crewswap.list.bot>bot</crewswap.list.bot>
  <crewswap.list.money>[money] mk</crewswap.list.money>
  <crewswap.status.active>Geçiş açık.</crewswap.status.active>
  <crewswap.status.fault>CrewSwap hatası: [fault]</crewswap.status.fault>
  <crewswap.status.closed>config.txt dosyasında hata var, düzeltilene kadar şunlar geçerli: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>"[text]" ile eşleşen kimse yok. Kullanım: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>"[text]" birden çok kişiyle eşleşiyor. Şunlardan birini yaz:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[meaning] için [command]</crewswap.lookup.candidate>
  <crewswap.command.usage>Kullanım: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Bunun için "Ayarları yönet" izni gerekir.</crewswap.command.admins>
  <crewswap.command.players>Konsolun geçiş yapacak bir karakteri yok. crewswap help yaz.</crewswap.command.players>
  <crewswap.command.round>Bu yalnızca geçişin açık olduğu bir tur sırasında çalışır.</crewswap.command.round>
  <crewswap.command.campaign>Bunun için tur başlatmakta ya da bitirmekte olmayan, yüklü bir mücadele gerekir.</crewswap.command.campaign>
  <crewswap.command.off>Bir hata yüzünden komutlar kapalı. Yalnızca !swap status ve !swap home çalışıyor.</crewswap.command.off>
  <crewswap.command.switching>Geçişi yalnızca bir yönetici açıp kapatabilir. Kendi karakterine dönmek için !swap home yaz.</crewswap.command.switching>
  <crewswap.help.list>numaralı mürettebat listesi</crewswap.help.list>
  <crewswap.help.switch>numara, ad ya da işe göre bir bedene geç</crewswap.help.switch>
  <crewswap.help.next>sonraki boş bedene geç</crewswap.help.next>
  <crewswap.help.prev>önceki boş bedene geç</crewswap.help.prev>
  <crewswap.help.home>kendi karakterine dön</crewswap.help.home>
  <crewswap.help.status>geçişin durumu ve ayarlar</crewswap.help.status>
  <crewswap.help.help>bu liste</crewswap.help.help>
  <crewswap.help.set>geçişi aç, kapat ya da status ile görünen bir ayarı değiştir</crewswap.help.set>
  <crewswap.help.owner>bir botu bir oyuncuya ata ya da sahipsiz bırak</crewswap.help.owner>
  <crewswap.help.release>bir oyuncuyu kendi karakterine geri gönder</crewswap.help.release>
  <crewswap.help.give>bir karakteri bir oyuncunun kendi karakteri yap</crewswap.help.give>
  <crewswap.help.check>mürettebatı denetle ve kilitli lobiyi aç</crewswap.help.check>
  <crewswap.help.restore>kaybedilen bir mürettebat üyesini geri getir</crewswap.help.restore>
  <crewswap.help.import>bir Multiplayer Crew Manager mücadelesini dönüştür</crewswap.help.import>
  <crewswap.help.back>az önce yönettiğin bedene dön</crewswap.help.back>
  <crewswap.help.respawn>yeniden doğmayı iste, beklerken bir bot yönet</crewswap.help.respawn>
  <crewswap.help.adopt>Kalıcı ölüm modunda, yönettiğin botu temelli kendi karakterin yap</crewswap.help.adopt>
  <crewswap.help.bank>tüm botların parasını bankaya aktar</crewswap.help.bank>
  <crewswap.setting.usage>[key] şu an [value]. İzin verilenler: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] artık [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>config.txt yazılamadığı için sunucu yeniden başlayana kadar geçerli: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Karakter geçişi</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Oyuncular geçiş yapabilir. Kapatılınca herkes kendi karakterine döner.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Botlar</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: oyuncular her bota geçebilir. own: yalnızca kendi botlarına ve sahipsiz olanlara.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Oyuncu karakterlerini koru</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Bir oyuncunun karakterini yalnızca sahibi yönetebilir, eşyalarını alabilir ve yeteneklerini seçebilir.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Bekleme süresi</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Bir oyuncunun iki geçişi arasındaki saniye. Kendi karakterine dönmek için beklemek gerekmez.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Ek süre</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Tüm oyuncular etkisizken turun kaç saniye daha süreceği.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Botları dirilt</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Ölen botlar, Kalıcı ölüm modu dışında, mücadelenin sonraki turunda geri döner.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Uyarılar</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Bıraktığı karakter yaralanınca, havasız kalınca, etkisiz hale gelince ya da ölünce oyuncuyu uyarır.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Görev yerinde kal</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Dümende, reaktörde ya da tarette bırakılan beden o görevi sürdürür, oyuncu karakteri de bırakıldığı yerde kalır. Kapalıyken tek oyunculudaki gibidir.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Çevrimdışı oyuncular</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: çevrimdışı oyuncunun karakteri dinlenir. work: bot olarak çalışır.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Demir Adam modunda geçiş</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Demir Adam modunda geçişe izin verir. Bu modda, oyuncu nerede olursa olsun ölüm kesindir.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Kimler geçiş yapabilir</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: tüm oyuncular. admins: yalnızca "Ayarları yönet" izni olanlar.</crewswap.setting.about.who>
  <crewswap.owner.home>[name] bir oyuncunun kendi karakteri. Yalnızca botlara sahip atanabilir.</crewswap.owner.home>
  <crewswap.owner.done>[name] artık [player] adlı oyuncuya ait.</crewswap.owner.done>
  <crewswap.owner.cleared>[name] artık kimseye ait değil.</crewswap.owner.cleared>
  <crewswap.release.done>[player] kendi karakterine geri gönderildi.</crewswap.release.done>
  <crewswap.release.idle>[player] ödünç bir bedende değil.</crewswap.release.idle>
  <crewswap.give.done>[name] artık [player] adlı oyuncunun kendi karakteri.</crewswap.give.done>
  <crewswap.give.campaign>Karakterler yalnızca mücadelede verilebilir, Demir Adam modunda verilemez.</crewswap.give.campaign>
  <crewswap.give.player>[player] turda olmalı, izleyici olmamalı ve bu turda bir karakteri olmuş olmalı.</crewswap.give.player>
  <crewswap.give.taken>[name] bağlı bir oyuncunun karakteri.</crewswap.give.taken>
  <crewswap.give.body>[name] ölü, yedekte ya da dinleniyor. Sonraki tur yeniden dene.</crewswap.give.body>
  <crewswap.give.respawn>[name] artık [player] adlı oyuncunun karakteri. İlk yeniden doğumda, olmazsa sonraki tur gelecek. O zamana kadar [player] bot yönetebilir.</crewswap.give.respawn>
  <crewswap.give.round>[name] artık [player] adlı oyuncunun karakteri ve sonraki tur gelecek. O zamana kadar [player] bot yönetebilir.</crewswap.give.round>
  <crewswap.give.unmade>Başka bir mod kalıcı geçiş istese de [player], [name] karakterini yalnızca ödünç aldı. [reason] Bu düzelince şunu yaz: !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Denetim başarılı: [count] mürettebat üyesi, her biri bir kez kayıtlı.</crewswap.check.passed>
  <crewswap.check.failed>Denetim başarısız: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>Mürettebat güvenle kaydedilemedi. Son sağlam kayda dokunulmadı, bu tur ise yanındaki "rescue [number]" mücadelesine yazıldı.</crewswap.lobby.rescued>
  <crewswap.lobby.held>Bir yönetici !swap check yazana kadar bu mücadele kilitli.</crewswap.lobby.held>
  <crewswap.lobby.released>Mücadele yeniden başlatılabilir.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>Mürettebat güvenle kaydedilemedi, kurtarma mücadelesi de yazılamadı: disk dolu olabilir. Son sağlam kayda dokunulmadı.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Geri getirilecek kimse yok.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Demir Adam modunda kimse geri dönmez.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] hâlâ mürettebatta.</crewswap.restore.present>
  <crewswap.restore.done>[name] sonraki tur mürettebata bot olarak dönecek.</crewswap.restore.done>
  <crewswap.import.found>Bu mücadelede [count] Multiplayer Crew Manager karakteri var. Bir yönetici !swap import yazabilir. Şimdilik onlarsız oynamak için yeniden başlat.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm şu [count] karakteri bot yapar ve yinelenen [repeats] kaydı atlar:</crewswap.import.preview>
  <crewswap.import.nothing>İçe aktarılacak bir şey yok.</crewswap.import.nothing>
  <crewswap.import.lobby>Önce turu sonlandır: içe aktarma lobiden yapılır.</crewswap.import.lobby>
  <crewswap.import.failed>İçe aktarma durdu: [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] karakter artık bot. Tur sırasında !swap give ile biri bir oyuncunun karakteri yapılabilir.</crewswap.import.done>
  <crewswap.files.spare>Mücadelenin karakter dosyası bozuktu ve CrewSwap kopyasıyla değiştirildi. Hiçbir şey kaybolmadı.</crewswap.files.spare>
  <crewswap.files.restored>Mücadele dosyaları bozuktu, bu yüzden en yeni sağlam kayıt geri getirildi: [backup]. Bozuk dosyalar yanında duruyor.</crewswap.files.restored>
  <crewswap.files.lost>Mücadele dosyaları ve tüm yedeklemeler bozuk. Hiçbir şey değiştirilmedi. Sunucu sahibi aynı ana ait .save ve _CharacterData.xml dosyalarını geri koyup yeniden yüklemeli.</crewswap.files.lost>
  <crewswap.files.backup>Bu yedekleme bozuk, hiçbir şey değiştirilmedi. Başka birini ya da mücadelenin kendisini yükle.</crewswap.files.backup>
  <crewswap.files.unsaved>Mücadele kaydedilemedi, önceki kayıt hâlâ geçerli. Sunucu sahibine haber ver: disk dolu olabilir.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Her zamanki yetenek kaybıyla bu turda yeniden doğmak için !swap respawn yaz. Beklerken bir bot yönetebilirsin. Yoksa karakterin sonraki tur döner.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Karakterin ilk yeniden doğumda, olmazsa sonraki tur gelecek. O zamana kadar bir bot yönetebilirsin.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>Bu turda yeniden doğum yok, karakterin sonraki tur gelecek. O zamana kadar bir bot yönetebilirsin.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Kalıcı ölüm modunda kimse yeniden doğmaz. Sonra sahiplenebileceğin bir botu ödünç almak için !swap next yaz ya da yeni bir karakter yarat.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Kalıcı ölüm modunda kimse yeniden doğmaz. Ölüm ekranından ya da bilgi sekmesinden (Tab) yeni bir karakter yarat.</crewswap.respawn.new-character>
  <crewswap.respawn.none>Demir Adam modunda kimse geri dönmez.</crewswap.respawn.none>
  <crewswap.respawn.alive>Kendi karakterin hayatta. Ona dönmek için !swap home yaz.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Karakterin [seconds] sn sonra doğacak, o zaman bu bedenden çıkacaksın.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>[name] karakterini yalnızca ödünç aldın. [name] temelli senin olsun istiyorsan şunu yaz: !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>YZ</crewswap.chat.ai>
  <crewswap.bank.done>Botların [amount] mk parası artık bankada.</crewswap.bank.done>
  <crewswap.job.captain>Kaptan</crewswap.job.captain>
  <crewswap.job.engineer>Mühendis</crewswap.job.engineer>
  <crewswap.job.mechanic>Teknisyen</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Güvenlik Memuru</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Tıp Doktoru</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Asistan</crewswap.job.assistant>
  <crewswap.switch.asked>[name] karakterine geçiliyor...</crewswap.switch.asked>
  <crewswap.row.you>sen</crewswap.row.you>
  <crewswap.row.home>senin</crewswap.row.home>
  <crewswap.row.locked>kilitli</crewswap.row.locked>
  <crewswap.row.take>Geçmek için tıkla.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: kendi karakterine dön. Alt+[previous]: öncekine dön.</crewswap.row.keys>
  <crewswap.offer.question>[name] temelli senin karakterin olsun mu? Bu geri alınamaz.</crewswap.offer.question>
</infotexts>
