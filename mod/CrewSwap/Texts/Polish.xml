<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Polish" nowhitespace="false" translatedname="Polski">
  <crewswap.hint>Możesz przełączyć się na innego członka załogi: wpisz na czacie !swap, by zobaczyć listę, albo !swap help.</crewswap.hint>
  <crewswap.hint.guest>Nie musisz czekać na swoją postać: dołącz do rundy i wpisz !swap next, by sterować wolnym botem, dopóki się nie pojawi.</crewswap.hint.guest>
  <crewswap.mismatch>Twój CrewSwap różni się od serwerowego, więc kliknięcia i klawisze są wyłączone. Komendy !swap nadal działają.</crewswap.mismatch>
  <crewswap.switch.done>Sterujesz teraz postacią [name].</crewswap.switch.done>
  <crewswap.switch.dead>Wracasz do postaci [name], która nie żyje.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] to teraz twoja własna postać.</crewswap.switch.adopted>
  <crewswap.switch.already>Już sterujesz postacią [name].</crewswap.switch.already>
  <crewswap.switch.none>Nikt inny nie jest wolny. Wpisz !swap, by zobaczyć dlaczego.</crewswap.switch.none>
  <crewswap.switch.unavailable>Postać [name] zginęła na zawsze.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Nie masz jeszcze własnej postaci w tej rundzie.</crewswap.switch.homeless>
  <crewswap.switch.noback>W tej rundzie nie masz poprzedniego ciała. Wpisz !swap, by zobaczyć załogę.</crewswap.switch.noback>
  <crewswap.inactive.rival>Przełączanie jest wyłączone, bo postacie przełącza już inny mod lub ustawienie samej gry. Host musi wyłączyć jedno z nich.</crewswap.inactive.rival>
  <crewswap.inactive.fault>Przełączanie jest wyłączone, by chronić kampanię. Wpisz !crewswap, by poznać powód, i powiadom hosta.</crewswap.inactive.fault>
  <crewswap.inactive.newer>Przełączanie jest wyłączone, bo tę kampanię zapisał nowszy CrewSwap. Host musi zaktualizować mod.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>W trybie „W żelazo okuty” przełączanie jest wyłączone. Admin może na nie zezwolić komendą !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>Runda nie trwa. Przełącz się, gdy się zacznie.</crewswap.refused.round>
  <crewswap.refused.joining>Wciąż dołączasz do rundy. Spróbuj ponownie po dołączeniu.</crewswap.refused.joining>
  <crewswap.refused.nohome>Twoje obecne ciało nie należy do załogi, więc nie możesz się z niego przełączyć.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Ten serwer nie pozwala ci się przełączać. Zapytaj admina.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Obserwujesz. Przestań obserwować, by się przełączyć.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Najpierw zakończ rozmowę.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Poczekaj [seconds] s przed kolejnym przełączeniem.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Ta postać nie pełni służby w twojej załodze. Wpisz !swap, by zobaczyć listę.</crewswap.refused.invalid>
  <crewswap.refused.taken>Postać [name] jest już zajęta. Wybierz inną.</crewswap.refused.taken>
  <crewswap.refused.unavailable>Postać [name] nie żyje, jest obezwładniona lub nieobecna. Wybierz inną albo wróć komendą !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>Postać [name] należy do innego gracza. Wybierz inną.</crewswap.refused.not-yours>
  <crewswap.refused.off>Przełączanie jest wyłączone. Admin może je włączyć komendą !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>Postać [name] przybędzie w następnej rundzie. Wybierz inną.</crewswap.refused.arriving>
  <crewswap.refused.veto>Nie możesz zająć postaci [name]: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>Pożyczone ciało zginęło. Wpisz !swap, by wybrać inne.</crewswap.moved.died>
  <crewswap.moved.reclaimed>Właściciel potrzebuje tej postaci, więc wracasz do swojej.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Ten bot trafił do rezerwy, więc go opuszczasz.</crewswap.moved.benched>
  <crewswap.moved.fired>Ten bot został zwolniony, więc go opuszczasz.</crewswap.moved.fired>
  <crewswap.moved.released>Admin odesłał cię do twojej postaci.</crewswap.moved.released>
  <crewswap.moved.fault>CrewSwap napotkał błąd i odesłał cię do twojej postaci, by chronić kampanię.</crewswap.moved.fault>
  <crewswap.moved.final>Twoja postać zginęła na zawsze, więc opuszczasz pożyczone ciało.</crewswap.moved.final>
  <crewswap.moved.off>Admin wyłączył przełączanie, więc wracasz do swojej postaci.</crewswap.moved.off>
  <crewswap.moved.respawned>Twoja postać właśnie się pojawia, więc opuszczasz pożyczone ciało.</crewswap.moved.respawned>
  <crewswap.alert.down>Twoja postać [name] jest obezwładniona i nie może działać.</crewswap.alert.down>
  <crewswap.alert.dead>Twoja postać [name] zginęła.</crewswap.alert.dead>
  <crewswap.alert.hurt>Twoja postać [name] odnosi obrażenia. Wpisz !swap home, by wrócić.</crewswap.alert.hurt>
  <crewswap.alert.air>Twojej postaci [name] brakuje powietrza. Wpisz !swap home, by wrócić.</crewswap.alert.air>
  <crewswap.alert.pressure>Ciśnienie miażdży twoją postać [name]. Natychmiast wpisz !swap home.</crewswap.alert.pressure>
  <crewswap.grace.start>Wszyscy gracze padli. Runda potrwa jeszcze [seconds] s: wpisz !swap next, by grać dalej.</crewswap.grace.start>
  <crewswap.grace.warning>Zostało [seconds] s na przełączenie: wpisz !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>Dodatkowy czas na przełączenie minął.</crewswap.grace.end>
  <crewswap.guard.bench>[name] to postać gracza i nie można jej przenieść do rezerwy.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] to postać gracza i nie można jej zwolnić.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] to postać gracza i nie można tu zmienić jej imienia.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] to postać gracza. Tylko ten gracz może wybierać jej talenty.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Wybór talentów bota [name] wymaga uprawnienia „Zarządzaj talentami”. Nie wydano żadnego punktu, cokolwiek pokazuje menu.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Możesz przejąć tylko bota, którym nikt nie steruje, i dopiero gdy twoja postać zginie na zawsze.</crewswap.guard.takeover>
  <crewswap.guard.discard>Twoja postać została zachowana, bo trwa pożyczanie ciała. Aby stworzyć nową, spróbuj ponownie po tej rundzie.</crewswap.guard.discard>
  <crewswap.guard.alive>Twoja postać została zachowana: żyje, zginęło tylko pożyczone ciało. Aby stworzyć nową, spróbuj ponownie po tej rundzie.</crewswap.guard.alive>
  <crewswap.state.well>w formie</crewswap.state.well>
  <crewswap.state.down>nie może działać</crewswap.state.down>
  <crewswap.state.dead>nie żyje</crewswap.state.dead>
  <crewswap.state.away>gdzie indziej</crewswap.state.away>
  <crewswap.state.benched>w rezerwie</crewswap.state.benched>
  <crewswap.state.arriving>przybędzie w następnej rundzie</crewswap.state.arriving>
  <crewswap.list.empty>Nie ma jeszcze załogi.</crewswap.list.empty>
  <crewswap.list.free>do wzięcia</crewswap.list.free>
  <crewswap.list.driven>steruje [player]</crewswap.list.driven>
  <crewswap.list.yours>twoja postać</crewswap.list.yours>
  <crewswap.list.home>postać gracza [player]</crewswap.list.home>
  <crewswap.list.absent>postać nieobecnego gracza</crewswap.list.absent>
  <crewswap.list.owned>należy do gracza [player]</crewswap.list.owned>
  <crewswap.list.reserved>należy do nieobecnego gracza</crewswap.list.reserved>
  <crewswap.list.more>Niepokazane postacie nieobecnych graczy: [count]. Admin może je wyszukać, wpisując !swap list i imię.</crewswap.list.more>
  <crewswap.list.cut>I jeszcze [count]. Wpisz dłuższy fragment imienia.</crewswap.list.cut>
  <crewswap.list.bot>bot</crewswap.list.bot>
  <crewswap.list.money>[money] kd</crewswap.list.money>
  <crewswap.status.active>Przełączanie jest włączone.</crewswap.status.active>
  <crewswap.status.fault>Błąd CrewSwap: [fault]</crewswap.status.fault>
  <crewswap.status.closed>W config.txt jest błąd, więc do jego poprawienia obowiązuje: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Nikt nie pasuje do „[text]”. Użycie: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>„[text]” pasuje do kilku osób. Wpisz jedną z tych komend:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] – [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Użycie: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>To wymaga uprawnienia „Zarządzaj ustawieniami”.</crewswap.command.admins>
  <crewswap.command.players>Konsola nie ma postaci do przełączenia. Wpisz crewswap help.</crewswap.command.players>
  <crewswap.command.round>To działa tylko w trakcie rundy z włączonym przełączaniem.</crewswap.command.round>
  <crewswap.command.campaign>To wymaga wczytanej kampanii, w której runda właśnie się nie zaczyna ani nie kończy.</crewswap.command.campaign>
  <crewswap.command.off>Po błędzie komendy są wyłączone. Działają tylko !swap status i !swap home.</crewswap.command.off>
  <crewswap.command.switching>Tylko admin może włączać i wyłączać przełączanie. Aby wrócić do swojej postaci, wpisz !swap home.</crewswap.command.switching>
  <crewswap.help.list>załoga z numerami</crewswap.help.list>
  <crewswap.help.switch>zajmij ciało według numeru, imienia lub roli</crewswap.help.switch>
  <crewswap.help.next>zajmij następne wolne ciało</crewswap.help.next>
  <crewswap.help.prev>zajmij poprzednie wolne ciało</crewswap.help.prev>
  <crewswap.help.home>wróć do swojej postaci</crewswap.help.home>
  <crewswap.help.status>stan przełączania i ustawienia</crewswap.help.status>
  <crewswap.help.help>ta lista</crewswap.help.help>
  <crewswap.help.set>włącz lub wyłącz przełączanie albo zmień ustawienie, które pokazuje status</crewswap.help.set>
  <crewswap.help.owner>przypisz bota graczowi lub nikomu</crewswap.help.owner>
  <crewswap.help.release>odeślij gracza do jego postaci</crewswap.help.release>
  <crewswap.help.give>daj graczowi postać na własność</crewswap.help.give>
  <crewswap.help.check>sprawdź załogę i odblokuj lobby</crewswap.help.check>
  <crewswap.help.restore>przywróć utraconego członka załogi</crewswap.help.restore>
  <crewswap.help.import>przekonwertuj kampanię Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.help.back>wróć do poprzednio sterowanego ciała</crewswap.help.back>
  <crewswap.help.respawn>poproś o odrodzenie, a tymczasem steruj botem</crewswap.help.respawn>
  <crewswap.help.adopt>w trybie „Śmierć permanentna” uczyń sterowanego bota swoją postacią na stałe</crewswap.help.adopt>
  <crewswap.help.bank>przenieś pieniądze wszystkich botów do banku</crewswap.help.bank>
  <crewswap.setting.usage>[key] ma wartość [value]. Dozwolone: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] ma teraz wartość [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Obowiązuje do restartu serwera, bo nie udało się zapisać config.txt: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Przełączanie</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Gracze mogą się przełączać. Wyłączenie odsyła wszystkich do ich postaci.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Boty</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: gracze mogą zająć dowolnego bota. own: tylko własne i niczyje.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Chroń postacie graczy</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Tylko właściciel może sterować postacią gracza, zabierać jej przedmioty i wybierać jej talenty.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Czas oczekiwania</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Sekundy między przełączeniami gracza. Powrót do własnej postaci jest zawsze natychmiastowy.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Dodatkowy czas</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Ile sekund trwa jeszcze runda, gdy padną wszyscy gracze.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Wskrzeszaj boty</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Martwe boty wracają w następnej rundzie kampanii, poza trybem „Śmierć permanentna”.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Ostrzeżenia</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Ostrzega gracza, gdy pozostawiona postać odnosi obrażenia, dusi się, pada lub ginie.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Pilnuj stanowisk</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Ciało pozostawione przy sterze, reaktorze lub wieżyczce pilnuje stanowiska, a postać gracza zostaje na miejscu. Po wyłączeniu jest jak w grze jednoosobowej.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Nieobecni gracze</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: postać nieobecnego gracza odpoczywa. work: służy jako bot.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Przełączanie w „W żelazo okuty”</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Zezwala na przełączanie w trybie „W żelazo okuty”. Śmierć jest w nim ostateczna, gdziekolwiek jest gracz.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Kto może się przełączać</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: wszyscy gracze. admins: tylko osoby z uprawnieniem „Zarządzaj ustawieniami”.</crewswap.setting.about.who>
  <crewswap.owner.home>[name] to postać gracza. Przypisać można tylko bota.</crewswap.owner.home>
  <crewswap.owner.done>[name] należy teraz do gracza [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] nie należy teraz do nikogo.</crewswap.owner.cleared>
  <crewswap.release.done>[player] wraca do swojej postaci.</crewswap.release.done>
  <crewswap.release.idle>[player] nie pożycza żadnego ciała.</crewswap.release.idle>
  <crewswap.give.done>[name] to teraz własna postać gracza [player].</crewswap.give.done>
  <crewswap.give.campaign>Postacie można przekazywać tylko w kampanii i nie w trybie „W żelazo okuty”.</crewswap.give.campaign>
  <crewswap.give.player>[player] musi być w rundzie, nie obserwować i mieć w niej postać teraz lub wcześniej.</crewswap.give.player>
  <crewswap.give.taken>[name] to postać połączonego gracza.</crewswap.give.taken>
  <crewswap.give.body>Postać [name] nie żyje, jest w rezerwie lub odpoczywa. Spróbuj w następnej rundzie.</crewswap.give.body>
  <crewswap.give.respawn>[name] to teraz postać gracza [player]. Pojawi się przy najbliższym odrodzeniu lub w następnej rundzie. Do tego czasu [player] może sterować botami.</crewswap.give.respawn>
  <crewswap.give.round>[name] to teraz postać gracza [player]. Pojawi się w następnej rundzie. Do tego czasu [player] może sterować botami.</crewswap.give.round>
  <crewswap.give.unmade>[player] tylko pożycza postać [name], choć inny mod chciał przeniesienia na stałe. [reason] Po usunięciu przyczyny wpisz !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Kontrola udana. Członków załogi: [count], każdy zapisany raz.</crewswap.check.passed>
  <crewswap.check.failed>Kontrola nieudana: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>Nie udało się bezpiecznie zapisać załogi. Ostatni dobry zapis jest nietknięty, a ta runda trafiła obok, do kampanii „rescue [number]”.</crewswap.lobby.rescued>
  <crewswap.lobby.held>Ta kampania jest zablokowana, dopóki admin nie wpisze !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>Kampanię można znów uruchomić.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>Nie udało się bezpiecznie zapisać załogi ani utworzyć kampanii ratunkowej: dysk może być pełny. Ostatni dobry zapis jest nietknięty.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Nie ma kogo przywrócić.</crewswap.restore.nobody>
  <crewswap.restore.ironman>W trybie „W żelazo okuty” nikt nie wraca.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] wciąż jest w załodze.</crewswap.restore.present>
  <crewswap.restore.done>[name] wróci do załogi jako bot w następnej rundzie.</crewswap.restore.done>
  <crewswap.import.found>Ta kampania zawiera postacie z Multiplayer Crew Manager: [count]. Admin może wpisać !swap import. Uruchom ponownie, by na razie grać bez nich.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm zmieni te postacie ([count]) w boty i pominie powtórzone wpisy ([repeats]):</crewswap.import.preview>
  <crewswap.import.nothing>Nie ma czego importować.</crewswap.import.nothing>
  <crewswap.import.lobby>Najpierw zakończ rundę: importuje się z lobby.</crewswap.import.lobby>
  <crewswap.import.failed>Import przerwany: [reason]</crewswap.import.failed>
  <crewswap.import.done>Postacie zmienione w boty: [count]. W trakcie rundy !swap give czyni bota postacią gracza.</crewswap.import.done>
  <crewswap.files.spare>Plik postaci kampanii był uszkodzony i zastąpiono go kopią CrewSwap. Nic nie przepadło.</crewswap.files.spare>
  <crewswap.files.restored>Pliki kampanii były uszkodzone, więc przywrócono najnowszy cały zapis z [backup]. Uszkodzone pliki zachowano obok.</crewswap.files.restored>
  <crewswap.files.lost>Pliki kampanii i wszystkie kopie zapasowe są uszkodzone. Niczego nie zmieniono. Host musi przywrócić .save i jego _CharacterData.xml z tej samej chwili i wczytać ponownie.</crewswap.files.lost>
  <crewswap.files.backup>Ta kopia zapasowa jest uszkodzona, niczego nie zmieniono. Wczytaj inną albo samą kampanię.</crewswap.files.backup>
  <crewswap.files.unsaved>Nie udało się zapisać kampanii, obowiązuje poprzedni zapis. Powiadom hosta: dysk może być pełny.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Aby odrodzić się w tej rundzie ze zwykłą utratą umiejętności, wpisz !swap respawn. Czekając, możesz sterować botem. Inaczej twoja postać wróci w następnej rundzie.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Twoja postać pojawi się przy najbliższym odrodzeniu lub w następnej rundzie. Do tego czasu możesz sterować botem.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>W tej rundzie nie ma odrodzeń, więc twoja postać pojawi się w następnej. Do tego czasu możesz sterować botem.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>W trybie „Śmierć permanentna” nikt się nie odradza. Wpisz !swap next, by pożyczyć bota, którego potem możesz zatrzymać, albo stwórz nową postać.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>W trybie „Śmierć permanentna” nikt się nie odradza. Stwórz nową postać na ekranie śmierci lub w oknie Informacje (Tab).</crewswap.respawn.new-character>
  <crewswap.respawn.none>W trybie „W żelazo okuty” nikt nie wraca.</crewswap.respawn.none>
  <crewswap.respawn.alive>Twoja postać żyje. Wpisz !swap home, by do niej wrócić.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Twoja postać pojawi się za [seconds] s i wtedy opuścisz to ciało.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Tylko pożyczasz postać [name]. Aby postać [name] była twoja na stałe, wpisz !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>SI</crewswap.chat.ai>
  <crewswap.bank.done>Pieniądze botów ([amount] kd) są teraz w banku.</crewswap.bank.done>
  <crewswap.job.captain>Kapitan</crewswap.job.captain>
  <crewswap.job.engineer>Inżynier</crewswap.job.engineer>
  <crewswap.job.mechanic>Mechanik</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Oficer ochrony</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Lekarz</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Asystent</crewswap.job.assistant>
  <crewswap.switch.asked>Przełączanie: [name]...</crewswap.switch.asked>
  <crewswap.row.you>ty</crewswap.row.you>
  <crewswap.row.home>twoja</crewswap.row.home>
  <crewswap.row.locked>blokada</crewswap.row.locked>
  <crewswap.row.take>Kliknij, by się przełączyć.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: do swojej postaci. Alt+[previous]: do poprzedniej.</crewswap.row.keys>
  <crewswap.offer.question>Czy [name] ma zostać twoją postacią na stałe? Nie można tego cofnąć.</crewswap.offer.question>
</infotexts>
