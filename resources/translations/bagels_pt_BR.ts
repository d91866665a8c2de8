<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>Bagels! Nada desta linha está no código. Risque {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} ganhou um Bagel, então não está no código. Pode riscar.</numerusform>
            <numerusform>{symbols} ganharam Bagels, então não estão no código. Pode riscar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Esta linha tem uma pista, para sua única peça.</numerusform>
            <numerusform>Esta linha tem {count:uma|duas|três|quatro} pistas, uma para cada peça.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>Sem {others} na conta, só sobra o {symbols} para a única pista desta linha.</numerusform>
            <numerusform>Sem {others} na conta, só sobram {symbols} para as {count:uma|duas|três|quatro} pistas desta linha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Só o {symbols} pode ganhar pista nesta linha.</numerusform>
            <numerusform>Só {symbols} podem ganhar pista nesta linha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Então o {symbols} está no código.</numerusform>
            <numerusform>Então {symbols} estão no código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Então o {symbols} está no código. Ganhou um Pico: fica em outro lugar.</numerusform>
            <numerusform>Então {symbols} estão no código. Ganharam Picos: ficam em outros lugares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Então o {symbols} está no código. Ganhou um Fermi: fica onde está.</numerusform>
            <numerusform>Então {symbols} estão no código. Ganharam Fermis: ficam onde estão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Tudo foi riscado, menos o {symbols}. Então ele está no código.</numerusform>
            <numerusform>Tudo foi riscado, menos {symbols}. Então todos eles estão no código.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>O {others} já ocupa este lugar no código. Então o {symbols} não pode ganhar um Fermi aqui.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} já tem outro lugar no código. Então não pode ganhar um Fermi aqui.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} tem a marca “Aqui não”. Então não pode ganhar um Fermi nesta linha.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Só sobra o {symbols} para o Fermi desta linha. Então ele fica onde está.</numerusform>
            <numerusform>Só sobram {symbols} para os Fermis desta linha. Então ficam onde estão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>O {symbols} está no código, então a única pista desta linha já é dele.</numerusform>
            <numerusform>{symbols} estão no código, então as {count:uma|duas|três|quatro} pistas desta linha já são deles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Não sobra pista para o {symbols}. Pode riscar.</numerusform>
            <numerusform>Não sobra pista para {symbols}. Pode riscar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>O {symbols} completa o código. Risque todos os outros.</numerusform>
            <numerusform>{symbols} completam o código. Risque todos os outros.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} está no lugar certo, então o Fermi desta linha já é dele.</numerusform>
            <numerusform>{symbols} estão nos lugares certos, então os Fermis desta linha já são deles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} fica em outro lugar do código, então o Pico desta linha já é dele.</numerusform>
            <numerusform>{symbols} ficam em outros lugares do código, então os Picos desta linha já são deles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} está dentro, e esta linha não tem Pico. Então está no lugar certo: fica aí.</numerusform>
            <numerusform>{symbols} estão dentro, e esta linha não tem Pico. Então estão nos lugares certos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} também está dentro, então ganha um Fermi. Está no lugar certo: fica aí.</numerusform>
            <numerusform>{symbols} também estão dentro, então ganham os Fermis. Estão nos lugares certos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} está dentro, e esta linha não tem Fermi. Então está no lugar errado: tem que mudar.</numerusform>
            <numerusform>{symbols} estão dentro, e esta linha não tem Fermi. Então estão nos lugares errados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} também está dentro, então ganha um Pico. Está no lugar errado: tem que mudar.</numerusform>
            <numerusform>{symbols} também estão dentro, então ganham os Picos. Estão nos lugares errados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} ganhou um Fermi aqui, então fica onde está.</numerusform>
            <numerusform>{symbols} ganharam Fermis aqui, então ficam onde estão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} ganhou um Pico aqui. Está no código, mas em outro lugar.</numerusform>
            <numerusform>{symbols} ganharam Picos aqui. Estão no código, mas em outros lugares.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Neste jogo, o código nunca começa com {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} está no código, e os outros lugares estão ocupados. Ele fica aqui.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Algo tem que ficar neste lugar. Mas o {symbols} tem a marca “Aqui não”.</numerusform>
            <numerusform>Algo tem que ficar neste lugar. Mas {symbols} têm a marca “Aqui não”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Só sobra o {symbols} para este lugar, então ele fica aqui.</translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Esta linha não tem Fermi. Então, se o {symbols} está no código, tem que mudar de lugar.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Só sobra Pico. Então, se o {symbols} está no código, tem que mudar de lugar.</translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Mas os outros lugares estão ocupados por {others}. Risque o {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Esta linha não tem Pico. Então, se o {symbols} está no código, tem que ficar neste lugar.</numerusform>
            <numerusform>Esta linha não tem Pico. Então, das peças {symbols}, a que estiver no código tem que ficar onde está.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Só sobra Fermi. Então, se o {symbols} está no código, tem que ficar neste lugar.</numerusform>
            <numerusform>Só sobra Fermi. Então, se {symbols} estão no código, têm que ficar nestes lugares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Mas o {others} já ocupa esse lugar. Risque o {symbols}.</numerusform>
            <numerusform>Mas {others} já ocupam esses lugares. Risque {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} não pode ficar nesse lugar e sair dele ao mesmo tempo. Então não está no código.</translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} também não pode ganhar um Pico nesta linha. Então tem que ficar neste lugar também.</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Mas o {symbols} não pode estar em dois lugares ao mesmo tempo. Pode riscar.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>O código tem lugares vazios. Estas linhas testam o {symbols} em cada um deles.</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Ele nunca ganhou um Fermi, então nenhum desses lugares serve para o {symbols}.</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Então não há lugar para o {symbols}. Pode riscar.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>A linha de baixo tem o {symbols} em vez do {others}, e o mesmo número de pistas.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>O {others} está no código, então o {symbols} também tem que estar.</translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>Vamos contar o que está no código. Até agora, temos {count:uma peça|duas peças|três peças|quatro peças}: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Esta linha tem uma pista. Então, das peças {symbols}, uma está no código.</numerusform>
            <numerusform>Esta linha tem {count:uma|duas|três|quatro} pistas. Então, das peças {symbols}, {count:uma|duas|três|quatro} estão no código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>A pista desta linha diz que uma das peças {symbols} também está dentro. No total, {total:uma|duas|três|quatro}.</numerusform>
            <numerusform>As pistas desta linha dizem que {count:uma|duas|três|quatro} das peças {symbols} também estão dentro. No total, {total:uma|duas|três|quatro}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Além de {others}, uma das peças {symbols} tem que ganhar pista aqui. No total, {total:uma|duas|três|quatro}.</numerusform>
            <numerusform>Além de {others}, {count:uma|duas|três|quatro} das peças {symbols} têm que ganhar pista aqui. No total, {total:uma|duas|três|quatro}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>Falta mais uma peça. Tirando o que já contamos, só sobra o {symbols}. Então ele está dentro.</numerusform>
            <numerusform>Faltam mais {count:uma|duas|três|quatro} peças. Tirando o que já contamos, só sobram {symbols}. Então estão dentro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Só o {symbols} pode ganhar pista nas duas linhas. Então ele está no código.</numerusform>
            <numerusform>Só {symbols} podem ganhar pista nas duas linhas. Então eles estão no código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Vamos fingir que o {symbols} está fora e ver no que dá.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Vamos fingir que o {symbols} está no código e ver no que dá.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Vamos fingir que o {symbols} não fica aqui e ver no que dá.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Vamos fingir que o {symbols} fica aqui e ver no que dá.</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mas aí o {symbols} ganharia uma pista aqui, e esta linha não tem nenhuma!</numerusform>
            <numerusform>Mas aí {symbols} ganhariam uma pista cada um. Esta linha não tem tantas!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mas aí o {symbols} ganharia um Fermi aqui, e esta linha não tem Fermi!</numerusform>
            <numerusform>Mas aí {symbols} ganhariam um Fermi cada um. Esta linha não tem tantos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Mas aí o {symbols} ganharia um Pico aqui, e esta linha não tem Pico!</numerusform>
            <numerusform>Mas aí {symbols} ganhariam um Pico cada um. Esta linha não tem tantos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Mas, riscando {symbols}, não sobra nada para ganhar a pista desta linha!</numerusform>
            <numerusform>Mas, riscando {symbols}, faltam peças para ganhar as {count:uma|duas|três|quatro} pistas desta linha!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Mas aí não sobra nada para ganhar o Fermi desta linha!</numerusform>
            <numerusform>Mas aí faltam peças para ganhar os {count:um|dois|três|quatro} Fermis desta linha!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} ganha um Fermi nesta linha. Então o Pico é de outra peça.</numerusform>
            <numerusform>{symbols} ganham Fermis nesta linha. Então os Picos são de outras peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>Para ganhar um Pico, o {symbols} teria que mudar. Mas os outros lugares estão ocupados por {others}.</translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>Para ganhar um Pico, o {symbols} tem que mudar. Mas tem a marca “Aqui não” nos outros lugares vazios.</translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Mas aí não sobra nada para ganhar o Pico desta linha!</numerusform>
            <numerusform>Mas aí faltam peças para ganhar os {count:um|dois|três|quatro} Picos desta linha!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>Mas aí {symbols} estariam todos no código. E ele só tem um lugar!</numerusform>
            <numerusform>Mas aí {symbols} estariam todos no código. E ele só tem {count:um|dois|três|quatro} lugares!</numerusform>
        </translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>Mas o {symbols} está no código, e tem a marca “Aqui não” em todo lugar que sobrou!</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Fingir que o {symbols} está dentro deu errado. Então o {symbols} está fora de verdade. Pode riscar.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>Fingir que o {symbols} está fora deu errado. Então o {symbols} está no código de verdade.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>Fingir que o {symbols} fica aqui deu errado. Então o {symbols} não pode ficar aqui.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>Fingir que o {symbols} não fica aqui deu errado. Então o {symbols} fica aqui mesmo.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>As marcas anteriores não levam a esta marca de mentirinha no {symbols}.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>Nenhuma linha quebra, então isso ainda não prova nada. Pare de fingir e tente outra marca.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Das peças {symbols}, uma está no código, e já no lugar certo.</numerusform>
            <numerusform>Das peças {symbols}, {count:uma|duas|três|quatro} estão no código, e já nos lugares certos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Das peças {symbols}, uma está no código, mas em outro lugar.</numerusform>
            <numerusform>Das peças {symbols}, {count:uma|duas|três|quatro} estão no código, mas em outros lugares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Das peças {symbols}, uma está no código.</numerusform>
            <numerusform>Das peças {symbols}, {count:uma|duas|três|quatro} estão no código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Só uma delas já está no lugar certo.</numerusform>
            <numerusform>Só {count:uma|duas|três|quatro} delas já estão nos lugares certos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Só este código combina com todas as pistas.</numerusform>
            <numerusform>Só estes {count:um|dois|três|quatro|cinco|seis} códigos combinam com todas as pistas. Um deles é o secreto.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>Este é difícil! Nenhum truque meu funciona aqui.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>Então lá vai uma ajudinha: o {symbols} fica aqui.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Você riscou o {symbols}. Vamos conferir.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Você marcou que o {symbols} está no código. Vamos conferir.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Você marcou que o {symbols} fica neste lugar. Vamos conferir.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>Você marcou que o {symbols} não pode ficar neste lugar. Vamos conferir.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sem {symbols} no código, esta linha não poderia ganhar suas pistas.</numerusform>
            <numerusform>Sem {symbols} no código, uma destas linhas não poderia ganhar suas pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Com {symbols} no código, esta linha teria outras pistas.</numerusform>
            <numerusform>Com {symbols} no código, uma destas linhas teria outras pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Com {symbols} neste lugar, esta linha teria outras pistas.</numerusform>
            <numerusform>Com {symbols} neste lugar, uma destas linhas teria outras pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Sem {symbols} neste lugar, esta linha teria outras pistas.</numerusform>
            <numerusform>Sem {symbols} neste lugar, uma destas linhas teria outras pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>Nenhum código combina com essa marca no {symbols} e também com as outras.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Então vamos apagar essa marca do {symbols}.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>Com estas marcas, esta linha não pode ganhar suas pistas!</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>Tab alterna entre o tabuleiro e os botões.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>Boa, não bateu!</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} está no código, no mesmo lugar. Isso dá um Fermi.</numerusform>
            <numerusform>{symbols} estão no código, nos mesmos lugares. Cada um ganha um Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} está no código, mas em outro lugar. Isso dá um Pico.</numerusform>
            <numerusform>{symbols} estão no código, mas em outros lugares. Cada um ganha um Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>O {symbols} não está no código, então não ganha nada.</numerusform>
            <numerusform>{symbols} não estão no código, então não ganham nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>Nada desta linha está no código. Isso se chama Bagels.</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>combina com todas as pistas</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>combina com o que está aceso</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>um palpite melhor</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>Preencha todos os lugares: ainda tem um vazio na linha.</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>Isso já está na linha. Não vale repetir.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>Você já tentou {guess} na linha {row}. Digite outro palpite.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>Com estas regras, nenhum código ou palpite começa com {symbol}.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Se este fosse o código, a linha {row} ganharia {instead}, e não {clues}. Tente de novo.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>Você desistiu do último jogo. O código era {code}. Este é um jogo novo.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>Você desistiu do último jogo. O código era {code}. De volta ao jogo solo.</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>De volta ao jogo solo.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Responda primeiro: Fermi, Pico ou Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Primeiro dê uma pista para cada lugar.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Essa resposta é impossível: se os outros lugares estão certos, o Pico não tem para onde ir.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>Essa resposta é impossível: com só dez símbolos, o palpite e o seu código têm pelo menos {count:um|dois|três|quatro|cinco|seis} em comum.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Corrigido.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} é longo demais: com estas regras, o código tem %n lugar.</numerusform>
            <numerusform>{guess} é longo demais: com estas regras, o código tem %n lugares.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>{guess} usa um símbolo duas vezes, e com estas regras não vale repetir.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>Suas marcas de verdade já decidem isso sobre o {symbol}. Finja outra coisa.</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>Suas marcas foram apagadas.</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Você venceu no código do dia {day}. Esse jogo não está no histórico.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Você perdeu no código do dia {day}. Esse jogo não está no histórico.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Copiado: {challenge}. Mande para alguém colar no Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>Não há código de desafio nesse texto. Ele começa com BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>Esse código de desafio está incompleto. Caracteres que faltam: {count}.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>Esse código de desafio tem um erro. Compare com o que você recebeu.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>Esse desafio precisa de uma versão mais nova do Bagels.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>Esse texto tem mais de {limit} caracteres. Cole só o código do desafio.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Resultado copiado. Ele mostra as pistas, mas não seus palpites nem o código.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>Seu perfil fica guardado em {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>O treinador não funciona com estas regras: elas permitem mais de {limit} códigos, e é demais para examinar.</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>O treinador parou de repente. Tente de novo.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>O Bagels não consegue salvar em {folder}: {cause}. Você pode continuar jogando, e tudo será salvo assim que possível.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>O histórico estava danificado, então um novo foi iniciado. Seus placares estão a salvo. O arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>Uma versão mais nova do Bagels gravou {path}, então ele fica como está. Seus placares continuam sendo salvos.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>O histórico em {path} não pode ser usado agora: {cause}. Seus placares continuam sendo salvos, e seus jogos serão adicionados depois.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>O nome não pode ficar vazio.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>“{name}…” é longo demais: um nome pode ter até {limit} caracteres.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Já existe alguém com o nome {name}.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>Não foi possível ler o nome em {path}, porque o arquivo não está em UTF-8. Renomeie esse jogador ou salve o arquivo de novo em UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>O perfil de {name} foi removido. Para restaurá-lo, escolha Jogadores no menu Jogo.</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>Não foi possível ler o perfil de {name}.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>{name} entrou na lista de jogadores.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>O limite é de {limit} jogadores. Remova um primeiro.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Não foi possível alterar os jogadores: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>Salvo como {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Não foi possível gravar {path}: {cause}. Escolha outro local.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>Algo deu errado, mas seu perfil está a salvo. Os detalhes estão em {path}</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Algo deu errado, mas seu perfil está a salvo. Não foi possível gravar o registro do erro.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>ganharia</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>ganharia ao menos</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>ganharia mais pistas que estas</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>não pode ganhar estas pistas</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Sobre o Bagels</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>Software livre sob a licença MIT. Usa Qt {version} e PySide6 sob a LGPL.</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels, o jogo de decifrar códigos.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>Visita nº {number}</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Digitar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>Pedir ajuda</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Navegar</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>A janela</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>Decifre o código</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>Você tem seis palpites para achar três dígitos diferentes.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>Imagine que o código é 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: nenhum dígito certo.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico: dígito certo, lugar errado (o 3 e o 1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi: dígito certo, lugar certo. A ordem não diz qual dígito é.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>Com três Fermis, você vence.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>Digite ou clique em três dígitos e aperte Enviar. O código pode começar com 0.</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>Escolha uma ferramenta ao lado do tabuleiro e uma peça para marcar o que sabe.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>Travou? O botão Dica faz uma pergunta e depois mostra um truque.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>Se você só marcou o que tinha que ser, sua primeira marca de mentirinha está errada.</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>Hora do palpite</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>O código era {code}.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Passo {number} de {count}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Não é bem isso</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>O {others} ocupa este lugar no código. Então o {symbols} tem que mudar, e ganha um Pico aqui.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} está dentro. Os outros lugares estão ocupados ou têm a marca “Aqui não” para ele. Então ele fica aqui.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Só sobra o {symbols} para a pista a mais desta linha. Então ele está no código.</numerusform>
            <numerusform>Só sobram {symbols} para as pistas a mais desta linha. Então eles estão no código.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Olhe a linha {rows}</numerusform>
            <numerusform>Olhe as linhas {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Conte as pistas da linha {rows}</numerusform>
            <numerusform>Conte as pistas das linhas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>Olhe suas marcas</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Boa, é isso!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>Isso! E ainda tem mais.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>Isso, você usou um truque!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>Sim, as pistas provam isso.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>Só um código serve com as pistas, então {guess} é vitória certa.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>Nenhum código combina com a linha {rows}. Escolha-a para corrigir ou remover.</numerusform>
            <numerusform>Nenhum código combina com as linhas {rows}. Escolha uma para corrigir ou remover.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>“Avançar” mostra aos poucos o que as pistas provam.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>Só um código serve, e a Dica diz qual.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>O melhor palpite agora é {guess}.</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>Não cabem mais linhas. Escolha uma para corrigir ou remover.</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>A seguir</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>Você decifrou!</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>Você resolveu um enigma difícil sem ajuda e sabe explicar como.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>Sem erros, você ganha três estrelas.</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Estrelas</numerusform>
            <numerusform>Estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>É por isso</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Retirar marca</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>Como você sabe?</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Provado!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>Não dá para saber</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>Cofre {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>Que pistas cada linha ganha?</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>Marque tudo o que as pistas mostram.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Até agora</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Linha {rows}</numerusform>
            <numerusform>Linhas {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>Agora você tem {code}.</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>As setas leem as linhas, e Espaço marca uma peça.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>Esta linha precisa de mais uma peça para sua pista. É demais: o código só tem {length:uma|duas|três|quatro}!</numerusform>
            <numerusform>Esta linha precisa de mais {count:uma|duas|três|quatro} peças para suas pistas. É demais: o código só tem {length:uma|duas|três|quatro}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Então contamos uma delas duas vezes. Ela tem que estar nas duas linhas.</numerusform>
            <numerusform>Então contamos {count:uma|duas|três|quatro} delas duas vezes. Elas têm que estar nas duas linhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>A contagem recomeça do zero.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>O resto do código se esconde entre as peças acesas. Então, o que mais está fora?</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>O código inteiro se esconde entre as peças acesas. Então, o que mais está fora?</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>As linhas acesas não têm o código inteiro. Que outra peça tem que estar dentro?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>As teclas F, P e B dão Fermi, Pico e Bagels.</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>Você ganhou {count:uma|duas|três} estrela.</numerusform>
            <numerusform>Você ganhou {count:uma|duas|três} estrelas.</numerusform>
        </translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>E o {symbol}?</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>Dê as pistas</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>Dê todas as pistas e aperte Enviar.</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Só um código serve</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>O código secreto</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>O palpite do treinador está na linha.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Este jogo conta como “com ajuda”.</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>Enviar é a tecla Enter.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>As setas para cima e para baixo leem as linhas.</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>O código secreto está virado para baixo.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>O código secreto é {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>O código era {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>Aceso: {symbols}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>Aceso no código secreto: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>Aceso: {symbol}, {place}.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>Faça uma marca de mentirinha e veja no que dá. Não conta como ajuda.</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>O jogo conta como “com ajuda”: a vitória vale, mas não aumenta sua sequência.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>Primeiro onde olhar, depois qual truque e, por fim, o truque em si.</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>Colocar o palpite do treinador na linha.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>O treinador está pensando…</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Não usados</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Meu código</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Remover linha</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Copie o resultado para colar numa mensagem</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>Se as respostas não baterem, digite seu código para ver qual está errada</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>Veja o que cada palpite conseguiu</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>O treinador parou</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Aperte Enviar para reiniciá-lo.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>Quer aprender um truque?</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Digite um palpite e aperte Enviar.</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>O código está aparecendo na tela.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>O código está oculto.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>Seu leitor de tela pode falar cada tecla: use fones ou desligue o eco de teclas.</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>Palpite {number} de {limit}</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>Crie um desafio</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>Líder, esconda um código</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>Digite seu código</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>Corrija a linha {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>É {guess}?</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Você resolveu</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Você desistiu</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Achei de primeira</numerusform>
            <numerusform>Achei em {count:um|dois|três|quatro|cinco|seis|sete|oito} palpites</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Você venceu o computador</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Decifrou de primeira</numerusform>
            <numerusform>Decifrou em {count:um|dois|três|quatro|cinco|seis|sete|oito} palpites</numerusform>
        </translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Esta linha não diz quais entre {symbols} ganham as pistas.</numerusform>
            <numerusform>Esta linha não diz quais entre {symbols} ganham as pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>Esta linha não diz se o {symbols} ganha um Fermi ou um Pico.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>Nenhuma linha sozinha diz isso sobre o {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Os dois códigos tracejados combinam com o que está aceso, mas só um tem o {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>Os dois códigos tracejados combinam com o que está aceso, mas só um tem o {symbols} neste lugar.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>O Fermi sempre vem primeiro, não importa qual dígito o ganhou.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>Bagels é só para uma linha sem Fermi e sem Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>Ainda não! Prove primeiro, uma marca de cada vez. Comece por uma fácil.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>Essa marca no {symbols} não estava certa, então eu a apaguei.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>Estas linhas mostram que o {symbols} está fora.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>Estas linhas mostram que o {symbols} está no código.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>Estas linhas mostram que o {symbols} fica neste lugar.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>Estas linhas mostram que o {symbols} não pode ficar neste lugar.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>Meu bagel</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>Abra os cofres</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>Sempre tem mais um para abrir.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>Teste seus truques no meu código secreto.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>O que tem neste cofre?</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>Escolha uma cobertura e um chapéu.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>Cada fase de cofres tem um prêmio para o seu bagel.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>Erro {number} de {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>Escolha as linhas que mostram isso. Depois aperte “É por isso”.</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>O que você pode marcar agora?</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Voltar à trilha</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>Próximo cofre</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>Ver minha prova</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>Abra o cofre</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>Jogo de verdade</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>Riscar</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>Granulado</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>Chocolate</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>Cream cheese</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>Pó de estrelas</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>Chapéu de festa</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>Chapéu de pirata</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>Chapéu de detetive</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>Chapéu de mago</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>Esse foi o terceiro erro. Aí vem um cofre novo.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>Emperrou!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>Para ganhar ouro, acerte de primeira.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>Ouro!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>Você ganhou: {prize}!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>Código de hoje</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Enigma de hoje</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>Essa resposta é impossível</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>As respostas não batem</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Resolva qualquer jogo</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>Digite os nomes, um por linha, ou cole ou abra uma lista da turma.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>Marque as colunas do nome e as linhas dos alunos.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Coluna {number}</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>primeiro prenome</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>sobrenome sobrenomes último ultimo</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>nome nomes completo social civil aluno aluna alunos estudante criança do da de a</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>Algumas letras de “{name}” estão ilegíveis. Salve a lista como CSV UTF-8 ou cole-a.</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Enigmas resolvidos</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n não importado.</numerusform>
            <numerusform>%n não importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>O PIN do professor veio junto.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Desfeito, menos para %n jogador que jogou depois.</numerusform>
            <numerusform>Desfeito, menos para %n jogadores que jogaram depois.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>Para adultos</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>Usou a Dica</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>Palpites a mais</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>Resolvidos, por dia</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>De {earlier} para {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Quanto menos, melhor.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>Enigmas do dia · {month} de {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>Todas as notas, com seus números</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>Resta {count} código</numerusform>
            <numerusform>Restam {count} códigos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>Sua marca no {symbols} está certa. O motivo é o que está aceso.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>O {symbols} é um salto grande, e ainda não consigo acompanhar. Dê um passo menor primeiro.</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>Comece com uma marca fácil, e eu pergunto quais linhas mostram isso. Preencha cada “?” para vencer.</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>Só para treinar</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Boa tentativa!</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>fingindo</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>segunda tentativa</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>fora do placar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>Ajuda ou erro</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Achou</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Não achou</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Descubra o código secreto: um dígito.</numerusform>
            <numerusform>Descubra o código secreto: {count:um|dois|três|quatro|cinco|seis} dígitos diferentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Descubra o código secreto: um emoji.</numerusform>
            <numerusform>Descubra o código secreto: {count:um|dois|três|quatro|cinco|seis} emojis diferentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Descubra o código secreto: um dígito.</numerusform>
            <numerusform>Descubra o código secreto: {count:um|dois|três|quatro|cinco|seis} dígitos que podem se repetir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Descubra o código secreto: um emoji.</numerusform>
            <numerusform>Descubra o código secreto: {count:um|dois|três|quatro|cinco|seis} emojis que podem se repetir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>O código tem um dígito.</numerusform>
            <numerusform>O código tem {count:um|dois|três|quatro|cinco|seis} dígitos diferentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>O código tem um emoji.</numerusform>
            <numerusform>O código tem {count:um|dois|três|quatro|cinco|seis} emojis diferentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>O código tem um dígito.</numerusform>
            <numerusform>O código tem {count:um|dois|três|quatro|cinco|seis} dígitos que podem se repetir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>O código tem um emoji.</numerusform>
            <numerusform>O código tem {count:um|dois|três|quatro|cinco|seis} emojis que podem se repetir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Criando um enigma.</translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>Digite um código e aperte Enviar para copiar o desafio.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>Sem deixar quem adivinha ver, digite um código e aperte Enviar.</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Aperte Enviar para corrigir e seguir.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Vou mostrar qual resposta estava errada.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>Nenhum código dá essas pistas ao palpite da linha {rows}. Responda de novo ou digite seu código.</numerusform>
            <numerusform>Nenhum código combina com as linhas {rows} juntas. Escolha uma e corrija, ou digite seu código.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Dê as pistas deste palpite e aperte Enviar.</translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>Dê as pistas do meu palpite e aperte Enviar.</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>Pense em um código.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>Digite um palpite, dê as pistas que ele ganhou e aperte Enviar.</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>Estou pensando no próximo palpite.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>O código está escondido: é a vez de quem adivinha.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Este jogo conta para {name}.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>Cada lugar ganha sua própria pista, em ordem.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>Cada palpite tem que combinar com todas as pistas até aqui.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>Você já viu este código, então o jogo fica fora do placar.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Este é o código de {day}. Um jogo atrasado não muda sua sequência diária.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>Resta {count:um|dois|três|quatro|cinco|seis|sete|oito} palpite.</numerusform>
            <numerusform>Restam {count:um|dois|três|quatro|cinco|seis|sete|oito} palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>Meus palpites acabaram.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>Pense em outro código, e eu tento de novo.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Bom jogo!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>Poucos códigos escapam de mim.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>Bem escondido!</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>O próximo código do dia chega à meia-noite.</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>A solução mostra o caminho, passo a passo.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>Esse foi difícil</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>De primeira!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>Que sorte!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>Ainda sobrou %n palpite.</numerusform>
            <numerusform>Ainda sobraram %n palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>Era o seu último palpite.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} seguida!</numerusform>
            <numerusform>{count} seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Acabaram os palpites</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>Acontece com todo mundo. A Análise mostra o que tentar.</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resolvido</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>não resolvido</translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Tente o mesmo enigma: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Tente o mesmo código: {challenge}</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>Desistir deste jogo? Suas respostas serão perdidas.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>Remover todas as linhas e recomeçar?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Remover todas</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>Desistir deste enigma e ver a solução?</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Desistir deste jogo?</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Desistir deste jogo.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>Remover todas as linhas e recomeçar.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>Limpar a linha. O código continua, e nada é contado.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>Voltar ao jogo solo. Você não perde nada.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Começar o próximo jogo. Você não perde nada.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Conta como derrota.</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>Não muda o placar.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Adicionar jogadores</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>Adicionar</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>%n jogador será adicionado:</numerusform>
            <numerusform>%n jogadores serão adicionados:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n jogo novo</numerusform>
            <numerusform>%n jogos novos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n estrela nova</numerusform>
            <numerusform>%n estrelas novas</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Trabalho em andamento</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada de novo</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>De quem é este trabalho? Nomes por escolher: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name} (removido)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} já existe e fica de fora. Se for outra pessoa, acrescente uma inicial.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}: este jogador começa do zero. Para trazer de volta o que foi removido, use Restaurar.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renomear jogador</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Remover {names}? Os últimos jogos não puderam ser salvos e serão perdidos.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>%n jogador removido.</numerusform>
            <numerusform>%n jogadores removidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>Os jogos e as estrelas deles ficam guardados até você excluí-los de vez.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>Jogadores removidos</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Excluir de vez…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>%n jogador restaurado.</numerusform>
            <numerusform>%n jogadores restaurados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Excluir todos os jogos e estrelas de {names}? Não dá para desfazer.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>%n jogador excluído.</numerusform>
            <numerusform>%n jogadores excluídos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Excluir de vez</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>mais %n</numerusform>
            <numerusform>mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>Nome</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Último jogo</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>Por nome</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>Por necessidade</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>Por data</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salvar como CSV…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n jogador precisa de ajuda.</numerusform>
            <numerusform>%n jogadores precisam de ajuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Ninguém está com dificuldade.</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Jogadores do Bagels</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Salvar a tabela</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Precisa de ajuda</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>Desfazer importação</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>{name} ficou de fora.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}: este nome aparece duas vezes na lista. Acrescente algo que diferencie os dois.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>Jogadores removidos…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>O primeiro jogador só pode ser renomeado.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Remover {names}? Dá para desfazer em Jogadores removidos.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Um jogador novo</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Esta linha também tem o {symbols}, então ele ganha uma pista aqui também.</numerusform>
            <numerusform>Esta linha também tem {symbols}, então eles ganham o mesmo número de pistas aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>Contamos {length:uma|duas|três|quatro}, e isso é o código inteiro. Então o resto está fora: {symbols}.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>Suas marcas de verdade já quebram isto. Pare de fingir e confira as marcas.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>Emojis demais!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>Dígitos demais!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>Não sobra lugar para o {symbol}!</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>Para testar isso, aperte “E se” e depois uma peça acesa.</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>Escolha a peça.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>Digite-o.</translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>Olhe as teclas não riscadas</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>O truque principal foi “{name}”.</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>Risque e circule dígitos no tabuleiro. Não conta como ajuda.</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>{name} já tem alguns destes jogos.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>Se for para um professor, use “Renomear” para pôr seu nome e exporte de novo.</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>Escolha seu nome.</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Não foi possível ler este perfil</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>Não começou</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>Provou um enigma difícil</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>Perdeu %n jogo</numerusform>
            <numerusform>Perdeu todos os %n jogos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Travou em “{name}”: desistiu %n vez</numerusform>
            <numerusform>Travou em “{name}”: desistiu %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>Travou em “{name}”: acertou {right} de {count}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Há %n dia</numerusform>
            <numerusform>Há %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>Com ajuda ou mais tentativas</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>Venceu {wins} de {count}</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>Calendário. As setas escolhem um dia, e Enter abre.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>Jogos, do mais novo ao mais antigo. Enter abre a análise.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Os jogos aparecem aqui quando terminam.</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Progresso em</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Seu progresso</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zerar…</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>Zerar este placar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>Uma destas linhas tem mais pistas. As duas têm {symbols}, então veja o que mudou.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>As outras pistas se escondem entre {others}. Não sobra nenhuma nesta linha, então risque o {symbols}.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Este não pode ser o código: a linha {row} ganharia {instead}, e não {clues}. Para jogá-lo mesmo assim, aperte Enviar de novo.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Se este fosse o código, a linha {row} ganharia {instead}, e não {clues}. Tente um palpite que combine com todas as pistas.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>Aperte Enviar!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>Você consegue terminar!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>Digite qualquer palpite e aperte Enviar.</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>Aperte “{button}”</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>Aperte o lugar aceso</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>Aperte o que está aceso: {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>Abriu!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>Vamos abrir juntos</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>Mais {count:um|dois|três} para o prêmio!</numerusform>
            <numerusform>Mais {count:um|dois|três} para o prêmio!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>Marque o que descobrir. Depois digite o código.</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>Tente {guess}. Pode ser o código.</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>Tente {guess}. Não pode vencer, mas é um bom teste.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>Vamos para o próximo cofre!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>Agora é sua vez!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>Que equipe!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>Isto é difícil. Peça a um adulto para tentar um com você.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>Para ganhar ouro, abra sem a Dica.</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>Guardar ferramentas</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>O que as marcas dizem</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>No arquivo</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>Juntar o trabalho a</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>Exportar copia todos para outros computadores. Importar traz o trabalho deles de volta.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>Novo PIN…</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>Ver resultados</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Travou</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>Escolha onde salvar o trabalho</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>Em vez disso, copie a pasta de configurações.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Respostas erradas</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>Recorde</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n vitória com ajuda.</numerusform>
            <numerusform>%n vitórias com ajuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n jogo feito com atraso.</numerusform>
            <numerusform>%n jogos feitos com atraso.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n vitória no palpite {number}.</numerusform>
            <numerusform>%n vitórias no palpite {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>Vitórias por palpites</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Você usou em média {mean} palpites para vencer.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>Vitórias do computador</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>O computador usou em média {mean} palpites para vencer.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Nenhuma vitória ainda.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>sequência {streak}, recorde {best}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>Resolvidos, por dificuldade</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>Termine um jogo sem ajuda para começar este gráfico.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Calculando…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>Seu último jogo sem ajuda.</numerusform>
            <numerusform>Seus últimos %n jogos sem ajuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>Zerar os placares de “{name}” em todas as dificuldades?</translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>Zerar o placar de “{name}”?</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>O computador achou em %n palpite</numerusform>
            <numerusform>O computador achou em %n palpites</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>O computador não achou</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Vitória em %n palpite</numerusform>
            <numerusform>Vitória em %n palpites</numerusform>
        </translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>Do dia · {month} de {year}</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}: vitória.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}: vitória com ajuda.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}: derrota.</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}: em andamento.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}: hoje, falta jogar.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}: não jogado. Ainda dá para jogar.</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Fechar análise</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>O primeiro palpite</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>Você venceu! Agora, um palpite para aprender</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>Um palpite para aprender</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>Mandou bem! Este foi seu melhor palpite</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>Você escolheu bem. Este foi seu melhor palpite</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>Só restava um código, e você achou.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>{guess} combinava com todas as pistas, e era o código.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>{guess} é um começo tão bom quanto qualquer outro.</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>{guess} podia ser o código, e nenhum palpite era claramente melhor.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>{guess} não podia vencer, mas foi um bom teste.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>Só restava um código. Era {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>O último palpite deve combinar com todas as pistas, como {better}.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} não podia mostrar nada de novo, mas {better} podia.</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>{better} não podia ser o código, mas a pista dele ajudaria mais a vencer a tempo.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>Com {better}, era certeza vencer a tempo. Com {guess}, não.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>{better} dava mais chance de vencer a tempo do que {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>{better} costuma decifrar o código antes de {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>Já dava para riscar o {symbols}, então {better} o deixa de fora.</numerusform>
            <numerusform>Já dava para riscar {symbols}, então {better} os deixa de fora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Já dava para saber que o {symbols} está dentro, então {better} usa essa peça.</numerusform>
            <numerusform>Já dava para saber que {symbols} estão dentro, então {better} usa essas peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Já dava para saber onde fica o {symbols}, então {better} o põe ali.</numerusform>
            <numerusform>Já dava para saber onde ficam {symbols}, então {better} os põe ali.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>Já dava para saber que ali não é lugar para {symbols}. {better} evita isso.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>Chance de vencer: {chance} com {guess} e {best_chance} com {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>Média de palpites necessários: {guesses} com {guess} e {best_guesses} com {best}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>Responder {clue}</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>Escrever um dígito</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Ir para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir para a direita</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>Apertar o botão colorido</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Desfa&amp;zer</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Re&amp;fazer</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Linha anterior</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Próxima linha</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;Fora</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;Dentro</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;Aqui</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>Aqui &amp;não</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Próxima ferramenta</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>Peça anterior, numa linha já jogada</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>Próxima peça, numa linha já jogada</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>Marcar a peça escolhida com as setas</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>Marcar um dígito</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>Pôr os colchetes num lugar do código secreto</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Limpar marcas</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>&amp;E se</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>Parar de fingir</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>Ficar com o contrário da primeira marca de mentirinha</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>Sugira pa&amp;lpite</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>Qual truque?</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Me mostre</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;prender</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>Me ensine</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Treinar isto</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Análise</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>Sol&amp;ução</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Compartilhar</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Copiar este código como desafio</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;Modos de jogo</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Jogar um desafio…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Sob medida…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>Pr&amp;ogresso</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Jogos anteriores</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Códigos de outros dias</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>Jo&amp;gadores…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>Todos os jogadores</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>Entregar meu trabalho…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Mostrar a fase</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>Imprimir a fase…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>A&amp;tividades…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;Mostrar pasta de configurações</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>&amp;Sobre o Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Tamanho real</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela c&amp;heia</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>Apertar o botão ao lado de “Novo jogo”</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>Fechar o que está aberto</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Esse não é o PIN.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>O PIN precisa de pelo menos quatro dígitos.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>Digite o PIN do professor.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>Escolha um PIN. Ele impede que os alunos acessem a lista da turma, os resultados e as respostas.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>&amp;Marcas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>&amp;Jogar</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>&amp;Regras</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>Jogos em &amp;espera</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Clar&amp;o</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>A&amp;nimações</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>&amp;Valor posicional</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>&amp;Ler tudo em voz alta</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>Seu jogo vai esperar por você.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fechar mesmo assim</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>Seus últimos jogos não puderam ser salvos e serão perdidos se você fechar agora.</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>Os últimos jogos de {names} não puderam ser salvos e serão perdidos se você fechar agora.</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} não é um arquivo exportado pelo Bagels.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} está danificado ou incompleto. Exporte de novo.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} é de uma versão mais nova do Bagels. Atualize esta primeiro.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>{name} é grande demais: uma exportação pode ter até {limit} MB.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>{name} é grande demais: uma exportação pode ter até {limit} jogadores.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Não foi possível ler {path}: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>pt_BR</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>date format, where the month comes first</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <comment>as in: Wins: 3</comment>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>{text}.</source>
        <comment>a heading or a row, spoken as a sentence</comment>
        <translation>{text}.</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>Não está no código.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>Está no código.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>Fica neste lugar.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>Não fica neste lugar.</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>sem marca</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>riscado</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>no código</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>bem aqui</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>no código, mas não aqui</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>aqui não</translation>
    </message>
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>de mentirinha</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>neste lugar</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>E se o {symbol} estiver fora?</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>E se o {symbol} estiver no código?</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>E se o {symbol} ficar no {place:primeiro|segundo|terceiro|quarto} lugar?</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>E se o {symbol} não ficar no {place:primeiro|segundo|terceiro|quarto} lugar?</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>Riscar o {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>Marcar {symbol} Dentro</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>Marcar {symbol} Aqui</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>Marcar {symbol} Aqui não</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>O que fica neste lugar do código? Digite.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>Agora escolha um lugar do código secreto para marcar o {symbol} ali.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>Dois dígitos</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>Quatro dígitos</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>Rigoroso</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Emojis</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Código do dia</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>Código de outro dia</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>Enigma fácil</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>Enigma médio</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>Enigma difícil</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>Enigma de mestre</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>Em dupla</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Criar um desafio</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>Você esconde</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Enigma do dia</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>Enigma de outro dia</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>Os símbolos podem se repetir</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>Contadas, como no Clássico</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>Uma para cada lugar, em ordem</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Dígitos</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Palpites</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>Rigoroso: palpites seguem as pistas</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>O código pode começar com 0</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Um dígito</numerusform>
            <numerusform>{count:Um|Dois|Três|Quatro|Cinco|Seis} dígitos diferentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Um emoji</numerusform>
            <numerusform>{count:Um|Dois|Três|Quatro|Cinco|Seis} emojis diferentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Um dígito</numerusform>
            <numerusform>{count:Um|Dois|Três|Quatro|Cinco|Seis} dígitos, vale repetir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>Um emoji</numerusform>
            <numerusform>{count:Um|Dois|Três|Quatro|Cinco|Seis} emojis, vale repetir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n palpite</numerusform>
            <numerusform>%n palpites</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>pistas por lugar</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>rigoroso</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>sem zero no início</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jogador 1</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>Linha {row}: {guess} ganha {clues}.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>{path} não foi encontrado, então seu perfil foi restaurado da última cópia boa.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Seu perfil estava danificado, então a última cópia boa foi restaurada. O arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Seu perfil estava danificado e não há cópia boa, então os placares recomeçam. O arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Parte do seu perfil estava errada e foi recuperada da última cópia boa: {wrong}. O resto não mudou. O arquivo original foi guardado como {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Parte do seu perfil estava errada e foi redefinida: {wrong}. O resto não mudou. O arquivo original foi guardado como {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>Uma versão mais nova do Bagels gravou {path}, então ele fica como está. Você pode jogar, mas esta versão não está salvando.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>Não foi possível ler {path}, então ele fica como está. Você pode jogar, mas o Bagels não está salvando.</translation>
    </message>
    <message>
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>Da última vez, você usou um modo ou regras que esta versão do Bagels não conhece, então outro jogo foi aberto. Seus jogos e placares estão guardados.</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}: {clues}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>vazio</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}. Lugar {place}.</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}: vazio.</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>Linha tracejada: {text}</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Esta resposta pode estar errada.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Linha {number}: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>Ótimo</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>Bom</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>Fraco</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>Deslize</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>Acerto</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>Contamos {count} de {length}</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>maçã</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>peixe</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lua</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrela</translation>
    </message>
    <message>
        <source>car</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cacto</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitarra</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>borboleta</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>{count:um|dois|três|quatro} Fermi</numerusform>
            <numerusform>{count:um|dois|três|quatro} Fermis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>{count:um|dois|três|quatro} Pico</numerusform>
            <numerusform>{count:um|dois|três|quatro} Picos</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Emoji certo, lugar certo</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Dígito certo, lugar certo</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Emoji certo, lugar errado</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Dígito certo, lugar errado</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>Não está no código</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>Nenhum emoji está no código</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>Nenhum dígito certo</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi: emoji certo, lugar certo.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi: dígito certo, lugar certo.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico: emoji certo, lugar errado.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico: dígito certo, lugar errado.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel: não está no código.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels: nenhum emoji está no código.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels: nenhum dígito certo.</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>Mas qual? Esse é o mistério!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>As pistas não seguem a ordem das peças.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>Não viu que {guess} ganha {clues}.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Dezenas</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>Centenas</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Milhares</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>Dezenas de milhar</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>Centenas de milhar</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Milhões</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>Dezenas de milhão</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primeiro</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Terceiro</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Quarto</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>Quinto</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>Sexto</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>Sétimo</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>Oitavo</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>O código não começa com 0.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>O código pode começar com 0.</translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>Quem sobrou</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>Tudo usado</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>Fica ou muda</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>Última vaga</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>Sem vaga</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>Mesmo lugar</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>Troca</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>Soma</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>E se</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>Qual emoji você pode riscar?</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>Qual emoji tem que estar no código?</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>Qual emoji fica onde está?</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>Qual emoji está no código, mas tem que mudar de lugar?</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>Qual emoji fica neste lugar?</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>Qual dígito você pode riscar?</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>Qual dígito tem que estar no código?</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>Qual dígito fica onde está?</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>Qual dígito está no código, mas tem que mudar de lugar?</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>Qual dígito fica neste lugar?</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>Um truque ou dois poupariam palpites.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>Jogo perfeito.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>Quase perfeito.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Jogou bem.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Você teve azar.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Você teve sorte.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>Nas suas marcas, você usou {tricks}!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>Um código e um enigma por dia, iguais para todos.</translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;enigma;lógica;código;dedução;diário;aprender;treinador;solucionador;atividades;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>Cada palpite ganha suas pistas: Fermi para um dígito certo no lugar certo, Pico para um dígito certo no lugar errado e Bagels se nenhum estiver certo. Nove fases de cofres para abrir levam a enigmas de lógica difíceis. Há um código para cada dia, um perfil para cada jogador da família ou da turma e folhas de atividades para imprimir.</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>As pistas</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>Prove!</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>Em espera</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>Um truque de cada vez.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>Por fases</translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>Aprendendo “{stage}”</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>Nenhum cofre ainda, mas %n enigma resolvido</numerusform>
            <numerusform>Nenhum cofre ainda, mas %n enigmas resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>Nenhum cofre ainda. Vitórias: {wins} de {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>Nenhum cofre ainda</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>Abertos sem ajuda: {right} de {count}</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>Abrir alguns cofres com este truque</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>Então, o que mais tem que ser verdade? Marque.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>Faça uma marca de mentirinha.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} de {count} prêmio</numerusform>
            <numerusform>{done} de {count} prêmios</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>Abra cofres e ganhe prêmios.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>Escolha o tamanho, as pistas e as outras regras.</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Ache {length:um|dois|três|quatro} dígitos diferentes em um palpite.</numerusform>
            <numerusform>Ache {length:um|dois|três|quatro} dígitos diferentes em {count:um|dois|três|quatro|cinco|seis|sete|oito} palpites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Ache {length:um|dois|três|quatro} emojis diferentes em um palpite.</numerusform>
            <numerusform>Ache {length:um|dois|três|quatro} emojis diferentes em {count:um|dois|três|quatro|cinco|seis|sete|oito} palpites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>Perdeu hoje</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Venceu hoje</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>As pistas vêm prontas. Só um código serve.</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>Três de primeira! Que tal um mais difícil?</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>Esses foram difíceis. Que tal um mais fácil?</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n dígito</numerusform>
            <numerusform>%n dígitos</numerusform>
        </translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>Um esconde, o outro adivinha.</translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>Mande um código a alguém.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>O computador adivinha seu código.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>Digite as pistas do papel.</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Regras sob medida</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Jogar um desafio</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>Cole o código do desafio ou a mensagem inteira:</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>O que vamos jogar?</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>Palpites e pistas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Palpite</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} já existe. Substituir?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>tecla {digit}</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>Está?</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>Respostas da folha {number}</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>Para usar num projetor, escolha Atividades e depois Folhas anteriores.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Atividades do Bagels</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Salvar a folha de atividades</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>Criando a folha…</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Atividades</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} foi bom. {better} era um pouco melhor.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>{guess} não combinava com a linha {row}, mas {better} combinava.</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>Alguns palpites mostraram pouco.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>Para um adulto: este computador não tem voz para este idioma. Instale speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 e libpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>Para um adulto: este computador não tem voz para este idioma. Adicione uma nas configurações dele.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>Enigma feito</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>Um PDF para imprimir, com as respostas em páginas separadas.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Variado</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>Dígitos por código</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Número de enigmas</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>Folhas anteriores…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Não foi possível adicioná-la às folhas anteriores: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>Com Folhas anteriores, dá para projetá-la.</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>Um enigma de mestre precisa de pelo menos três dígitos.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>Folhas anteriores</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>Não foi possível ler {path}, que ficou de fora.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>Excluir a folha {number} desta lista? O PDF dela será mantido.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>Exemplo: o código é {code}</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>Código</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>Como eu sei</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>%n jogador importado.</numerusform>
            <numerusform>%n jogadores importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>Recuperar o placar</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>Zerar o placar dos códigos do dia, inclusive dos jogos atrasados?</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>Os jogos continuam no histórico, e você pode desfazer isso.</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>Todos os lugares estão preenchidos. Aperte Enviar.</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>Fechar folha</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>Este passo tem outra marca. Tente de novo ou aperte Avançar.</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>Folha {number} · Página {page}</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>Escreva as pistas que cada linha ganha.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>Nenhum dígito se repete em um código.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>O código secreto tem {count:um|dois|três|quatro} emojis diferentes.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>O código secreto tem {count:um|dois|três|quatro} dígitos diferentes.</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>Ele não começa com {zero}.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>Só um código serve. Na grade, risque o que não pode ser e assinale o que tem que ser.</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>Enigmas ou uma fase</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Folha {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n enigma</numerusform>
            <numerusform>%n enigmas</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>Enigma {number} · {name}</translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>Continue com “{trick}”.</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>Use “{trick}” na linha {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>Aí a linha {row} não pode ganhar suas pistas.</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>O código tem {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>O código tem {symbols}, mas não aí.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>Risque {symbols}.</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Jogo de decifrar códigos</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Descubra o código secreto pelas pistas</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>Atalho na área de trabalho</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>O Bagels está aberto. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>PortugueseBR</translation>
    </message>
</context>
</TS>
