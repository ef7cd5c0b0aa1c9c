<?xml version="1.0" encoding="utf-8"?>
<!-- This translation is model-written, and no native speaker has checked it. -->
<infotexts language="Brazilian Portuguese" nowhitespace="false" translatedname="Português brasileiro">
  <crewswap.hint>Você pode trocar para outro membro da tripulação: digite !swap no chat para ver a lista, ou !swap help.</crewswap.hint>
  <crewswap.hint.guest>Não precisa esperar seu personagem: entre na partida e digite !swap next para controlar um robô livre até ele surgir.</crewswap.hint.guest>
  <crewswap.mismatch>Seu CrewSwap é diferente do que está no servidor, então cliques e teclas estão desativados. Os comandos !swap ainda funcionam.</crewswap.mismatch>
  <crewswap.switch.done>Agora você é [name].</crewswap.switch.done>
  <crewswap.switch.dead>Você voltou para [name], que morreu.</crewswap.switch.dead>
  <crewswap.switch.adopted>[name] agora é o seu personagem.</crewswap.switch.adopted>
  <crewswap.switch.already>Você já é [name].</crewswap.switch.already>
  <crewswap.switch.none>Ninguém mais está livre. Digite !swap para ver o motivo.</crewswap.switch.none>
  <crewswap.switch.unavailable>[name] morreu de vez.</crewswap.switch.unavailable>
  <crewswap.switch.homeless>Você ainda não tem um personagem próprio nesta partida.</crewswap.switch.homeless>
  <crewswap.switch.noback>Você não esteve em outro corpo nesta partida. Digite !swap para ver a tripulação.</crewswap.switch.noback>
  <crewswap.inactive.rival>A troca está desativada porque outro mod ou a configuração do próprio jogo já troca de personagem. O anfitrião precisa desativar um deles.</crewswap.inactive.rival>
  <crewswap.inactive.fault>A troca está desativada para proteger a campanha. Digite !crewswap para ver o motivo e avise o anfitrião.</crewswap.inactive.fault>
  <crewswap.inactive.newer>A troca está desativada porque um CrewSwap mais novo salvou esta campanha. O anfitrião precisa atualizar o mod.</crewswap.inactive.newer>
  <crewswap.inactive.ironman>A troca está desativada no modo Homem de Ferro. Um admin pode permiti-la com !swap ironman on.</crewswap.inactive.ironman>
  <crewswap.refused.round>Não há partida em andamento. Troque depois que ela começar.</crewswap.refused.round>
  <crewswap.refused.joining>Você ainda está entrando na partida. Tente de novo quando tiver entrado.</crewswap.refused.joining>
  <crewswap.refused.nohome>Seu corpo atual não é da tripulação, então não dá para sair dele com uma troca.</crewswap.refused.nohome>
  <crewswap.refused.forbidden>Este servidor não deixa você trocar. Fale com um admin.</crewswap.refused.forbidden>
  <crewswap.refused.spectating>Você está assistindo. Pare de assistir para trocar.</crewswap.refused.spectating>
  <crewswap.refused.dialogue>Termine a conversa primeiro.</crewswap.refused.dialogue>
  <crewswap.refused.cooldown>Espere [seconds] s para trocar de novo.</crewswap.refused.cooldown>
  <crewswap.refused.invalid>Esse personagem não está em serviço na sua tripulação. Digite !swap para ver a lista.</crewswap.refused.invalid>
  <crewswap.refused.taken>Outra pessoa está com [name]. Escolha outro personagem.</crewswap.refused.taken>
  <crewswap.refused.unavailable>[name] está sem vida, fora de combate ou ausente. Escolha outro personagem ou volte com !swap home.</crewswap.refused.unavailable>
  <crewswap.refused.not-yours>[name] pertence a outro jogador. Escolha outro personagem.</crewswap.refused.not-yours>
  <crewswap.refused.off>A troca está desativada. Um admin pode ativá-la com !swap on.</crewswap.refused.off>
  <crewswap.refused.arriving>[name] chega na próxima partida. Escolha outro personagem.</crewswap.refused.arriving>
  <crewswap.refused.veto>Você não pode controlar [name]: [reason]</crewswap.refused.veto>
  <crewswap.moved.died>O corpo que você pegou emprestado morreu. Digite !swap para escolher outro.</crewswap.moved.died>
  <crewswap.moved.reclaimed>O dono precisa desse personagem, então você voltou para o seu.</crewswap.moved.reclaimed>
  <crewswap.moved.benched>Esse robô foi para a reserva, então você saiu dele.</crewswap.moved.benched>
  <crewswap.moved.fired>Esse robô foi demitido, então você saiu dele.</crewswap.moved.fired>
  <crewswap.moved.released>Um admin mandou você de volta ao seu personagem.</crewswap.moved.released>
  <crewswap.moved.fault>O CrewSwap teve uma falha e mandou você de volta ao seu personagem para proteger a campanha.</crewswap.moved.fault>
  <crewswap.moved.final>Seu personagem morreu de vez, então você saiu do corpo emprestado.</crewswap.moved.final>
  <crewswap.moved.off>Um admin desativou a troca, então você voltou ao seu personagem.</crewswap.moved.off>
  <crewswap.moved.respawned>Seu personagem está surgindo, então você saiu do corpo emprestado.</crewswap.moved.respawned>
  <crewswap.alert.down>Seu personagem [name] está fora de combate e não pode agir.</crewswap.alert.down>
  <crewswap.alert.dead>Seu personagem [name] morreu.</crewswap.alert.dead>
  <crewswap.alert.hurt>Seu personagem [name] está sofrendo dano. Digite !swap home para voltar.</crewswap.alert.hurt>
  <crewswap.alert.air>Seu personagem [name] está sem ar. Digite !swap home para voltar.</crewswap.alert.air>
  <crewswap.alert.pressure>A pressão está esmagando seu personagem [name]. Digite !swap home agora.</crewswap.alert.pressure>
  <crewswap.grace.start>Todos os jogadores caíram. A partida segue por mais [seconds] s: digite !swap next para continuar.</crewswap.grace.start>
  <crewswap.grace.warning>Restam [seconds] s para trocar: digite !swap next.</crewswap.grace.warning>
  <crewswap.grace.end>O tempo extra para trocar acabou.</crewswap.grace.end>
  <crewswap.guard.bench>[name] é o personagem de um jogador e não pode ir para a reserva.</crewswap.guard.bench>
  <crewswap.guard.fire>[name] é o personagem de um jogador, e não dá para demiti-lo.</crewswap.guard.fire>
  <crewswap.guard.rename>[name] é o personagem de um jogador, e não dá para renomeá-lo aqui.</crewswap.guard.rename>
  <crewswap.guard.talents.home>[name] é o personagem de um jogador. Só esse jogador pode escolher os talentos.</crewswap.guard.talents.home>
  <crewswap.guard.talents.bot>Escolher os talentos do robô [name] exige a permissão "Gerenciar talentos". Nenhum ponto foi gasto, mesmo que o menu mostre o contrário.</crewswap.guard.talents.bot>
  <crewswap.guard.takeover>Você só pode assumir um robô que ninguém controla, e só depois que seu personagem morrer de vez.</crewswap.guard.takeover>
  <crewswap.guard.discard>Seu personagem foi mantido porque há um corpo emprestado. Para criar um novo, peça outra vez depois desta partida.</crewswap.guard.discard>
  <crewswap.guard.alive>Seu personagem foi mantido: ele está vivo, só o corpo emprestado morreu. Para criar um novo, peça outra vez depois desta partida.</crewswap.guard.alive>
  <crewswap.state.well>bem</crewswap.state.well>
  <crewswap.state.down>fora de combate</crewswap.state.down>
  <crewswap.state.dead>sem vida</crewswap.state.dead>
  <crewswap.state.away>ausente</crewswap.state.away>
  <crewswap.state.benched>na reserva</crewswap.state.benched>
  <crewswap.state.arriving>chega na próxima partida</crewswap.state.arriving>
  <crewswap.list.empty>Ainda não há tripulação.</crewswap.list.empty>
  <crewswap.list.free>livre</crewswap.list.free>
  <crewswap.list.driven>sob controle de [player]</crewswap.list.driven>
  <crewswap.list.yours>seu personagem</crewswap.list.yours>
  <crewswap.list.home>personagem de [player]</crewswap.list.home>
  <crewswap.list.absent>personagem de um jogador ausente</crewswap.list.absent>
  <crewswap.list.owned>pertence a [player]</crewswap.list.owned>
  <crewswap.list.reserved>pertence a um jogador ausente</crewswap.list.reserved>
  <crewswap.list.more>Personagens de jogadores ausentes não exibidos: [count]. Um admin pode procurar um com !swap list e um nome.</crewswap.list.more>
  <crewswap.list.cut>E mais [count]. Digite mais letras do nome.</crewswap.list.cut>
  <crewswap.list.bot>robô</crewswap.list.bot>
  <crewswap.list.money>[money] mc</crewswap.list.money>
  <crewswap.status.active>A troca está ativada.</crewswap.status.active>
  <crewswap.status.fault>Falha do CrewSwap em [fault]</crewswap.status.fault>
  <crewswap.status.closed>Há um erro em config.txt, então vale isto até ele ser corrigido: [closed]</crewswap.status.closed>
  <crewswap.lookup.nobody>Ninguém corresponde a "[text]". Uso: !swap [usage]</crewswap.lookup.nobody>
  <crewswap.lookup.ambiguous>"[text]" tem mais de um resultado. Digite um destes comandos:</crewswap.lookup.ambiguous>
  <crewswap.lookup.candidate>[command] para [meaning]</crewswap.lookup.candidate>
  <crewswap.command.usage>Uso: !swap [usage]</crewswap.command.usage>
  <crewswap.command.admins>Isso exige a permissão "Gerenciar configurações".</crewswap.command.admins>
  <crewswap.command.players>O console não tem personagem para trocar. Digite crewswap help.</crewswap.command.players>
  <crewswap.command.round>Isso só funciona durante uma partida com a troca ativada.</crewswap.command.round>
  <crewswap.command.campaign>Isso exige uma campanha carregada que não esteja iniciando nem encerrando uma partida.</crewswap.command.campaign>
  <crewswap.command.off>Os comandos estão desativados após uma falha. Só !swap status e !swap home ainda funcionam.</crewswap.command.off>
  <crewswap.command.switching>Só um admin pode ativar ou desativar a troca. Para voltar ao seu personagem, digite !swap home.</crewswap.command.switching>
  <crewswap.help.list>a tripulação, numerada</crewswap.help.list>
  <crewswap.help.switch>ocupar um corpo por número, nome ou função</crewswap.help.switch>
  <crewswap.help.next>ocupar o próximo corpo livre</crewswap.help.next>
  <crewswap.help.prev>ocupar o corpo livre anterior</crewswap.help.prev>
  <crewswap.help.home>voltar ao seu personagem</crewswap.help.home>
  <crewswap.help.status>se a troca está ativada, e as configurações</crewswap.help.status>
  <crewswap.help.help>esta lista</crewswap.help.help>
  <crewswap.help.set>ativar ou desativar a troca, ou mudar uma configuração exibida em status</crewswap.help.set>
  <crewswap.help.owner>atribuir um robô a um jogador, ou a ninguém</crewswap.help.owner>
  <crewswap.help.release>mandar um jogador de volta ao próprio personagem</crewswap.help.release>
  <crewswap.help.give>tornar um personagem o de um jogador</crewswap.help.give>
  <crewswap.help.check>verificar a tripulação e liberar um lobby bloqueado</crewswap.help.check>
  <crewswap.help.restore>trazer de volta um tripulante perdido</crewswap.help.restore>
  <crewswap.help.import>converter uma campanha do Multiplayer Crew Manager</crewswap.help.import>
  <crewswap.help.back>voltar ao corpo que você controlava antes</crewswap.help.back>
  <crewswap.help.respawn>pedir para regressar e controlar um robô enquanto isso</crewswap.help.respawn>
  <crewswap.help.adopt>na Morte permanente, ficar de vez com o robô que você controla</crewswap.help.adopt>
  <crewswap.help.bank>passar o dinheiro de todos os robôs para o banco</crewswap.help.bank>
  <crewswap.setting.usage>[key] está em [value]. Valores permitidos: [allowed]</crewswap.setting.usage>
  <crewswap.setting.changed>[key] agora está em [value].</crewswap.setting.changed>
  <crewswap.setting.unstored>Vale até o servidor reiniciar, porque não foi possível gravar config.txt: [reason]</crewswap.setting.unstored>
  <crewswap.setting.name.switching>Troca de personagem</crewswap.setting.name.switching>
  <crewswap.setting.about.switching>Os jogadores podem trocar de personagem. Ao desativar, cada um volta ao seu.</crewswap.setting.about.switching>
  <crewswap.setting.name.pool>Robôs</crewswap.setting.name.pool>
  <crewswap.setting.about.pool>shared: os jogadores podem controlar qualquer robô. own: só os próprios e os sem dono.</crewswap.setting.about.pool>
  <crewswap.setting.name.protect>Proteger personagens de jogadores</crewswap.setting.name.protect>
  <crewswap.setting.about.protect>Só o dono pode controlar o personagem de um jogador, pegar seus itens ou escolher seus talentos.</crewswap.setting.about.protect>
  <crewswap.setting.name.cooldown>Tempo de espera</crewswap.setting.name.cooldown>
  <crewswap.setting.about.cooldown>Segundos entre as trocas de um jogador. Voltar ao próprio personagem é sempre imediato.</crewswap.setting.about.cooldown>
  <crewswap.setting.name.grace>Tempo extra</crewswap.setting.name.grace>
  <crewswap.setting.about.grace>Segundos que a partida continua enquanto todos os jogadores estão fora de combate.</crewswap.setting.about.grace>
  <crewswap.setting.name.revive>Reviver robôs</crewswap.setting.name.revive>
  <crewswap.setting.about.revive>Robôs mortos voltam na partida seguinte da campanha, exceto na Morte permanente.</crewswap.setting.about.revive>
  <crewswap.setting.name.alerts>Alertas</crewswap.setting.name.alerts>
  <crewswap.setting.about.alerts>Avisa o jogador quando o personagem que ele deixou sofre dano, fica sem ar, cai ou morre.</crewswap.setting.about.alerts>
  <crewswap.setting.name.posts>Manter postos</crewswap.setting.name.posts>
  <crewswap.setting.about.posts>Um corpo deixado no leme, no reator ou em uma torreta mantém o posto, e o personagem de um jogador fica onde está. Desativado: como no modo Um Jogador.</crewswap.setting.about.posts>
  <crewswap.setting.name.absent>Jogadores ausentes</crewswap.setting.name.absent>
  <crewswap.setting.about.absent>park: o personagem de um jogador ausente descansa. work: ele trabalha como robô.</crewswap.setting.about.absent>
  <crewswap.setting.name.ironman>Troca no Homem de Ferro</crewswap.setting.name.ironman>
  <crewswap.setting.about.ironman>Permite trocar no modo Homem de Ferro. Nele a morte é definitiva, onde quer que o jogador esteja.</crewswap.setting.about.ironman>
  <crewswap.setting.name.who>Quem pode trocar</crewswap.setting.name.who>
  <crewswap.setting.about.who>everyone: todos os jogadores. admins: só quem tem a permissão "Gerenciar configurações".</crewswap.setting.about.who>
  <crewswap.owner.home>[name] é o personagem de um jogador. Só um robô pode ser atribuído.</crewswap.owner.home>
  <crewswap.owner.done>[name] agora pertence a [player].</crewswap.owner.done>
  <crewswap.owner.cleared>[name] agora não pertence a ninguém.</crewswap.owner.cleared>
  <crewswap.release.done>[player] voltou ao próprio personagem.</crewswap.release.done>
  <crewswap.release.idle>[player] não está em um corpo emprestado.</crewswap.release.idle>
  <crewswap.give.done>[name] agora é o personagem de [player].</crewswap.give.done>
  <crewswap.give.campaign>Só é possível dar personagens em uma campanha, e não no modo Homem de Ferro.</crewswap.give.campaign>
  <crewswap.give.player>[player] precisa estar na partida, não estar assistindo e já ter tido um personagem nela.</crewswap.give.player>
  <crewswap.give.taken>[name] é o personagem de um jogador conectado.</crewswap.give.taken>
  <crewswap.give.body>[name] está sem vida, na reserva ou descansando. Tente na próxima partida.</crewswap.give.body>
  <crewswap.give.respawn>[name] agora é o personagem de [player] e chega no próximo regresso ou, senão, na próxima partida. Até lá, [player] pode controlar robôs.</crewswap.give.respawn>
  <crewswap.give.round>[name] agora é o personagem de [player] e chega na próxima partida. Até lá, [player] pode controlar robôs.</crewswap.give.round>
  <crewswap.give.unmade>[player] só está com [name] por empréstimo, embora outro mod quisesse uma troca definitiva. [reason] Resolvido isso, digite !swap give [number] [player]</crewswap.give.unmade>
  <crewswap.check.passed>Verificação aprovada: [count] tripulantes, cada um salvo uma só vez.</crewswap.check.passed>
  <crewswap.check.failed>A verificação falhou: [problems]</crewswap.check.failed>
  <crewswap.lobby.rescued>Não foi possível salvar a tripulação com segurança. O último jogo salvo válido está intacto, e esta partida ficou ao lado dele, na campanha "rescue [number]".</crewswap.lobby.rescued>
  <crewswap.lobby.held>Esta campanha está bloqueada até um admin digitar !swap check.</crewswap.lobby.held>
  <crewswap.lobby.released>A campanha já pode ser iniciada de novo.</crewswap.lobby.released>
  <crewswap.lobby.unrescued>Não foi possível salvar a tripulação com segurança nem gravar uma campanha de resgate: o disco pode estar cheio. O último jogo salvo válido está intacto.</crewswap.lobby.unrescued>
  <crewswap.restore.nobody>Não há ninguém para trazer de volta.</crewswap.restore.nobody>
  <crewswap.restore.ironman>Ninguém volta no modo Homem de Ferro.</crewswap.restore.ironman>
  <crewswap.restore.present>[name] ainda está na tripulação.</crewswap.restore.present>
  <crewswap.restore.done>[name] volta à tripulação como robô na próxima partida.</crewswap.restore.done>
  <crewswap.import.found>Esta campanha tem [count] personagens do Multiplayer Crew Manager. Um admin pode digitar !swap import. Inicie de novo para jogar sem eles por enquanto.</crewswap.import.found>
  <crewswap.import.preview>!swap import confirm transforma estes [count] em robôs e ignora [repeats] registros repetidos:</crewswap.import.preview>
  <crewswap.import.nothing>Não há nada para importar.</crewswap.import.nothing>
  <crewswap.import.lobby>Encerre a partida primeiro: a importação é feita no lobby.</crewswap.import.lobby>
  <crewswap.import.failed>A importação parou: [reason]</crewswap.import.failed>
  <crewswap.import.done>[count] personagens agora são robôs. Durante uma partida, !swap give torna um deles o personagem de um jogador.</crewswap.import.done>
  <crewswap.files.spare>O arquivo de personagens da campanha estava danificado e foi substituído pela cópia do CrewSwap. Nada se perdeu.</crewswap.files.spare>
  <crewswap.files.restored>Os arquivos da campanha estavam danificados, então o último jogo salvo íntegro foi recuperado de [backup]. Os danificados ficaram ao lado dele.</crewswap.files.restored>
  <crewswap.files.lost>Os arquivos da campanha e todos os backups estão danificados. Nada foi alterado. O anfitrião precisa repor um .save e seu _CharacterData.xml do mesmo momento e carregar de novo.</crewswap.files.lost>
  <crewswap.files.backup>Esse backup está danificado, e nada foi alterado. Carregue outro, ou a própria campanha.</crewswap.files.backup>
  <crewswap.files.unsaved>Não foi possível salvar a campanha, e o jogo salvo anterior continua valendo. Avise o anfitrião: o disco pode estar cheio.</crewswap.files.unsaved>
  <crewswap.respawn.ask>Para regressar nesta partida, com a perda normal de habilidade, digite !swap respawn. Enquanto espera, você pode controlar um robô. Senão, seu personagem volta na próxima.</crewswap.respawn.ask>
  <crewswap.respawn.waiting>Seu personagem chega no próximo regresso ou, senão, na próxima partida. Até lá, você pode controlar um robô.</crewswap.respawn.waiting>
  <crewswap.respawn.next-round>Não há regresso nesta partida, então seu personagem chega na próxima. Até lá, você pode controlar um robô.</crewswap.respawn.next-round>
  <crewswap.respawn.adopt>Ninguém regressa na Morte permanente. Digite !swap next para pegar um robô emprestado, que depois pode virar seu, ou crie um novo personagem.</crewswap.respawn.adopt>
  <crewswap.respawn.new-character>Ninguém regressa na Morte permanente. Crie um novo personagem na tela de morte ou na guia de detalhes (Tab).</crewswap.respawn.new-character>
  <crewswap.respawn.none>Ninguém volta no modo Homem de Ferro.</crewswap.respawn.none>
  <crewswap.respawn.alive>Seu personagem está vivo. Digite !swap home para voltar a ele.</crewswap.respawn.alive>
  <crewswap.respawn.countdown>Seu personagem surge em [seconds] s, e então você sairá deste corpo.</crewswap.respawn.countdown>
  <crewswap.adopt.offer>Você só está com [name] por empréstimo. Para tornar [name] seu personagem de vez, digite !swap adopt [name]</crewswap.adopt.offer>
  <crewswap.chat.ai>IA</crewswap.chat.ai>
  <crewswap.bank.done>Os [amount] mc dos robôs agora estão no banco.</crewswap.bank.done>
  <crewswap.job.captain>Capitão</crewswap.job.captain>
  <crewswap.job.engineer>Engenheiro</crewswap.job.engineer>
  <crewswap.job.mechanic>Mecânico</crewswap.job.mechanic>
  <crewswap.job.securityofficer>Oficial de Segurança</crewswap.job.securityofficer>
  <crewswap.job.medicaldoctor>Médico</crewswap.job.medicaldoctor>
  <crewswap.job.assistant>Assistente</crewswap.job.assistant>
  <crewswap.switch.asked>Trocando para [name]...</crewswap.switch.asked>
  <crewswap.row.you>você</crewswap.row.you>
  <crewswap.row.home>seu</crewswap.row.home>
  <crewswap.row.locked>bloqueado</crewswap.row.locked>
  <crewswap.row.take>Clique para trocar.</crewswap.row.take>
  <crewswap.row.keys>Alt+[next]: ir para o seu personagem. Alt+[previous]: voltar ao anterior.</crewswap.row.keys>
  <crewswap.offer.question>Tornar [name] seu personagem de vez? Isso não pode ser desfeito.</crewswap.offer.question>
</infotexts>
