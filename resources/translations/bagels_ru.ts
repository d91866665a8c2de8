<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>Bagels! Весь этот ряд мимо. Зачеркни {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} даёт Bagel, значит, её нет в коде. Зачеркни её.</numerusform>
            <numerusform>{symbols} дают Bagels, значит, их нет в коде. Зачеркни их.</numerusform>
            <numerusform>{symbols} дают Bagels, значит, их нет в коде. Зачеркни их.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улика, и фишек столько же.</numerusform>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улики — по одной на каждую фишку.</numerusform>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улик — по одной на каждую фишку.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>Без {others} остаётся только {symbols}, а в этом ряду {count:одна|две|три|четыре} улика.</numerusform>
            <numerusform>Без {others} остаются только {symbols}, а в этом ряду {count:одна|две|три|четыре} улики.</numerusform>
            <numerusform>Без {others} остаются только {symbols}, а в этом ряду {count:одна|две|три|четыре} улик.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Только {symbols} может дать улику в этом ряду.</numerusform>
            <numerusform>Только {symbols} могут дать улику в этом ряду.</numerusform>
            <numerusform>Только {symbols} могут дать улику в этом ряду.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Значит, {symbols} есть в коде.</numerusform>
            <numerusform>Значит, {symbols} есть в коде.</numerusform>
            <numerusform>Значит, {symbols} есть в коде.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Значит, фишка {symbols} в коде. Она даёт Pico, так что её место другое.</numerusform>
            <numerusform>Значит, {symbols} есть в коде. Они дают Pico, так что их места другие.</numerusform>
            <numerusform>Значит, {symbols} есть в коде. Они дают Pico, так что их места другие.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Значит, фишка {symbols} в коде. Она даёт Fermi и остаётся на месте.</numerusform>
            <numerusform>Значит, {symbols} есть в коде. Они дают Fermi и остаются на местах.</numerusform>
            <numerusform>Значит, {symbols} есть в коде. Они дают Fermi и остаются на местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>Зачёркнуто всё, кроме {symbols}. Значит, она есть в коде.</numerusform>
            <numerusform>Зачёркнуто всё, кроме {symbols}. Значит, все они есть в коде.</numerusform>
            <numerusform>Зачёркнуто всё, кроме {symbols}. Значит, все они есть в коде.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>На этом месте в коде уже стоит {others}. Значит, {symbols} не может дать здесь Fermi.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>У {symbols} в коде уже другое место. Значит, она не может дать здесь Fermi.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>У {symbols} пометка «Не здесь». Значит, в этом ряду она не может дать Fermi.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Дать Fermi в этом ряду может только фишка {symbols}. Значит, она остаётся на месте.</numerusform>
            <numerusform>Дать Fermi в этом ряду могут только {symbols}. Значит, они остаются на местах.</numerusform>
            <numerusform>Дать Fermi в этом ряду могут только {symbols}. Значит, они остаются на местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} есть в коде, а в этом ряду всего {count:одна|две|три|четыре} улика. Она уже занята.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду всего {count:одна|две|три|четыре} улики. Они уже заняты.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду всего {count:одна|две|три|четыре} улик. Они уже заняты.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Фишка {symbols} осталась без улики. Зачеркни её.</numerusform>
            <numerusform>Фишки {symbols} остались без улик. Зачеркни их.</numerusform>
            <numerusform>Фишки {symbols} остались без улик. Зачеркни их.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} заполняет весь код. Зачеркни всё остальное.</numerusform>
            <numerusform>{symbols} заполняют весь код. Зачеркни всё остальное.</numerusform>
            <numerusform>{symbols} заполняют весь код. Зачеркни всё остальное.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} стоит на своём месте, так что Fermi в этом ряду уже занят.</numerusform>
            <numerusform>{symbols} стоят на своих местах, так что все Fermi в этом ряду уже заняты.</numerusform>
            <numerusform>{symbols} стоят на своих местах, так что все Fermi в этом ряду уже заняты.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} стоит в коде на другом месте, так что Pico в этом ряду уже занят.</numerusform>
            <numerusform>{symbols} стоят в коде на других местах, так что все Pico в этом ряду уже заняты.</numerusform>
            <numerusform>{symbols} стоят в коде на других местах, так что все Pico в этом ряду уже заняты.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Фишка {symbols} в коде, а в этом ряду нет Pico. Значит, место верное: она остаётся.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду нет Pico. Значит, они на своих местах.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду нет Pico. Значит, они на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Фишка {symbols} тоже в коде, значит, она даёт Fermi. Место верное: она остаётся.</numerusform>
            <numerusform>{symbols} тоже в коде, значит, они дают Fermi. Они на своих местах.</numerusform>
            <numerusform>{symbols} тоже в коде, значит, они дают Fermi. Они на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Фишка {symbols} в коде, а в этом ряду нет Fermi. Значит, место не то: она уходит на другое.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду нет Fermi. Значит, они не на своих местах.</numerusform>
            <numerusform>{symbols} есть в коде, а в этом ряду нет Fermi. Значит, они не на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Фишка {symbols} тоже в коде, значит, она даёт Pico. Место не то: она уходит на другое.</numerusform>
            <numerusform>{symbols} тоже в коде, значит, они дают Pico. Они не на своих местах.</numerusform>
            <numerusform>{symbols} тоже в коде, значит, они дают Pico. Они не на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} даёт здесь Fermi, значит, остаётся на месте.</numerusform>
            <numerusform>{symbols} дают здесь Fermi, значит, остаются на местах.</numerusform>
            <numerusform>{symbols} дают здесь Fermi, значит, остаются на местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} даёт здесь Pico. Она есть в коде, но на другом месте.</numerusform>
            <numerusform>{symbols} дают здесь Pico. Они есть в коде, но на других местах.</numerusform>
            <numerusform>{symbols} дают здесь Pico. Они есть в коде, но на других местах.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>В этой игре код никогда не начинается с {symbols}.</translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} есть в коде, а другие места заняты. Она стоит здесь.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Что-то должно стоять на этом месте. Но у {symbols} пометка «Не здесь».</numerusform>
            <numerusform>Что-то должно стоять на этом месте. Но у {symbols} пометки «Не здесь».</numerusform>
            <numerusform>Что-то должно стоять на этом месте. Но у {symbols} пометки «Не здесь».</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Для этого места остаётся только {symbols}. Она стоит здесь.</translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>В этом ряду нет Fermi. Значит, если фишка {symbols} в коде, она должна уйти на другое место.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>Остаётся только Pico. Значит, если фишка {symbols} в коде, она должна уйти на другое место.</translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Но все другие места заняты: там {others}. Зачеркни {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>В этом ряду нет Pico. Значит, если фишка {symbols} в коде, она должна остаться на этом месте.</numerusform>
            <numerusform>В этом ряду нет Pico. Значит, любая из фишек {symbols}, если она в коде, остаётся на месте.</numerusform>
            <numerusform>В этом ряду нет Pico. Значит, любая из фишек {symbols}, если она в коде, остаётся на месте.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Остаётся только Fermi. Значит, если фишка {symbols} в коде, она должна остаться на этом месте.</numerusform>
            <numerusform>Остаётся только Fermi. Значит, если {symbols} есть в коде, они должны остаться на этих местах.</numerusform>
            <numerusform>Остаётся только Fermi. Значит, если {symbols} есть в коде, они должны остаться на этих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>Но на том месте уже стоит {others}. Зачеркни {symbols}.</numerusform>
            <numerusform>Но на тех местах уже стоят {others}. Зачеркни {symbols}.</numerusform>
            <numerusform>Но на тех местах уже стоят {others}. Зачеркни {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>Фишка {symbols} не может и остаться на месте, и уйти с него. Значит, её нет в коде.</translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>В этом ряду фишка {symbols} тоже не может дать Pico. Значит, она должна остаться и на этом месте.</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Но {symbols} не может стоять сразу на двух местах. Зачеркни её.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>В коде есть пустые места. Эти ряды по очереди пробуют {symbols} на каждом из них.</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>И ни разу не даёт Fermi. Значит, ни одно из этих мест не для {symbols}.</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Значит, для {symbols} нет места. Зачеркни её.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>В нижнем ряду {symbols} вместо {others}, а улик столько же.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} есть в коде, значит, и {symbols} точно есть в коде.</translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>Посчитаем, что есть в коде. Пока мы знаем {count:одну фишку|две фишки|три фишки|четыре фишки}: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улика. Значит, из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улики. Значит, из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
            <numerusform>В этом ряду {count:одна|две|три|четыре} улик. Значит, из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Улика этого ряда говорит: из фишек {symbols} в коде есть ещё {count:одна|две|три|четыре}. Всего {total:одна|две|три|четыре}.</numerusform>
            <numerusform>Улики этого ряда говорят: из фишек {symbols} в коде есть ещё {count:одна|две|три|четыре}. Всего {total:одна|две|три|четыре}.</numerusform>
            <numerusform>Улики этого ряда говорят: из фишек {symbols} в коде есть ещё {count:одна|две|три|четыре}. Всего {total:одна|две|три|четыре}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>Кроме {others}, улику здесь должна дать ещё {count:одна|две|три|четыре} из фишек {symbols}. Всего {total:одна|две|три|четыре}.</numerusform>
            <numerusform>Кроме {others}, улики здесь должны дать ещё {count:одна|две|три|четыре} из фишек {symbols}. Всего {total:одна|две|три|четыре}.</numerusform>
            <numerusform>Кроме {others}, улики здесь должны дать ещё {count:одна|две|три|четыре} из фишек {symbols}. Всего {total:одна|две|три|четыре}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>Нужна ещё {count:одна|две|три|четыре}. Кроме посчитанных, осталась только фишка {symbols}. Значит, она в коде.</numerusform>
            <numerusform>Нужны ещё {count:одна|две|три|четыре}. Кроме посчитанных, остались только {symbols}. Значит, они в коде.</numerusform>
            <numerusform>Нужны ещё {count:одна|две|три|четыре}. Кроме посчитанных, остались только {symbols}. Значит, они в коде.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Только {symbols} может дать улику в обоих рядах. Значит, она есть в коде.</numerusform>
            <numerusform>Только {symbols} могут дать улику в обоих рядах. Значит, они есть в коде.</numerusform>
            <numerusform>Только {symbols} могут дать улику в обоих рядах. Значит, они есть в коде.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Представим, что {symbols} нет в коде. Что тогда?</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Представим, что {symbols} есть в коде. Что тогда?</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Представим, что {symbols} не стоит здесь. Что тогда?</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>Представим, что {symbols} стоит здесь. Что тогда?</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Но тогда {symbols} даст здесь улику, а в этом ряду их нет!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по улике. А в этом ряду улик меньше!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по улике. А в этом ряду улик меньше!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Но тогда {symbols} даст здесь Fermi, а в этом ряду нет Fermi!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по Fermi. А в этом ряду их меньше!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по Fermi. А в этом ряду их меньше!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Но тогда {symbols} даст здесь Pico, а в этом ряду нет Pico!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по Pico. А в этом ряду их меньше!</numerusform>
            <numerusform>Но тогда {symbols} дадут здесь по Pico. А в этом ряду их меньше!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>Но без {symbols} в этом ряду не хватит фишек даже на {count:одну|две|три|четыре} улику!</numerusform>
            <numerusform>Но без {symbols} в этом ряду не хватит фишек на {count:одну|две|три|четыре} улики!</numerusform>
            <numerusform>Но без {symbols} в этом ряду не хватит фишек на {count:одну|две|три|четыре} улик!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Но тогда в этом ряду не хватит фишек даже на {count:один|два|три|четыре} Fermi!</numerusform>
            <numerusform>Но тогда в этом ряду не хватит фишек на {count:один|два|три|четыре} Fermi!</numerusform>
            <numerusform>Но тогда в этом ряду не хватит фишек на {count:один|два|три|четыре} Fermi!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} даёт в этом ряду Fermi. Значит, Pico — от другой фишки.</numerusform>
            <numerusform>{symbols} дают в этом ряду Fermi. Значит, Pico — от других фишек.</numerusform>
            <numerusform>{symbols} дают в этом ряду Fermi. Значит, Pico — от других фишек.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>Чтобы дать Pico, {symbols} должна уйти. Но другие места заняты: там {others}.</translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>Чтобы дать Pico, {symbols} должна уйти. Но на всех других пустых местах у неё пометка «Не здесь».</translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Но тогда в этом ряду не хватит фишек даже на {count:один|два|три|четыре} Pico!</numerusform>
            <numerusform>Но тогда в этом ряду не хватит фишек на {count:один|два|три|четыре} Pico!</numerusform>
            <numerusform>Но тогда в этом ряду не хватит фишек на {count:один|два|три|четыре} Pico!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>Но тогда в коде будут сразу {symbols}. А в нём всего {count:одно|два|три|четыре} место!</numerusform>
            <numerusform>Но тогда в коде будут сразу {symbols}. А в нём всего {count:одно|два|три|четыре} места!</numerusform>
            <numerusform>Но тогда в коде будут сразу {symbols}. А в нём всего {count:одно|два|три|четыре} мест!</numerusform>
        </translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>Но {symbols} есть в коде, а на всех оставшихся местах у неё пометка «Не здесь»!</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>Мы представили, что {symbols} есть, — не сошлось. Значит, {symbols} в коде нет. Зачеркни её.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>Мы представили, что {symbols} нет, — не сошлось. Значит, {symbols} точно есть в коде.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>Мы представили, что {symbols} здесь, — не сошлось. Значит, {symbols} точно не здесь.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>Мы представили, что {symbols} не здесь, — не сошлось. Значит, {symbols} именно здесь.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>Эта пометка понарошку на {symbols} не следует из прежних.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>Все ряды сходятся, так что пока ничего не доказано. Выйди из «А если» и попробуй другую пометку.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, и она уже на своём месте.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, и они уже на своих местах.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, и они уже на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, но на другом месте.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, но на других местах.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}, но на других местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
            <numerusform>Из фишек {symbols} в коде есть {count:одна|две|три|четыре}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Только {count:одна|две|три|четыре} из них уже на своём месте.</numerusform>
            <numerusform>Только {count:одна|две|три|четыре} из них уже на своих местах.</numerusform>
            <numerusform>Только {count:одна|две|три|четыре} из них уже на своих местах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Ко всем уликам подходит только {count:один|два|три|четыре|пять|шесть} код.</numerusform>
            <numerusform>Ко всем уликам подходят только эти {count:один|два|три|четыре|пять|шесть} кода. Один из них — секретный.</numerusform>
            <numerusform>Ко всем уликам подходят только эти {count:один|два|три|четыре|пять|шесть} кодов. Один из них — секретный.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>Крепкий орешек! Ни один мой приём тут не работает.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>Тогда я немного помогу: {symbols} стоит здесь.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>По твоей пометке, {symbols} нет в коде. Давай проверим.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>По твоей пометке, {symbols} есть в коде. Давай проверим.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>По твоей пометке, {symbols} стоит на этом месте. Давай проверим.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>По твоей пометке, {symbols} не может стоять на этом месте. Давай проверим.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Без {symbols} в коде этот ряд не получил бы своих улик.</numerusform>
            <numerusform>Без {symbols} в коде не все эти ряды получили бы свои улики.</numerusform>
            <numerusform>Без {symbols} в коде не все эти ряды получили бы свои улики.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Будь в коде {symbols}, у этого ряда были бы другие улики.</numerusform>
            <numerusform>Будь в коде {symbols}, у одного из этих рядов были бы другие улики.</numerusform>
            <numerusform>Будь в коде {symbols}, у одного из этих рядов были бы другие улики.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Будь {symbols} на этом месте, у этого ряда были бы другие улики.</numerusform>
            <numerusform>Будь {symbols} на этом месте, у одного из этих рядов были бы другие улики.</numerusform>
            <numerusform>Будь {symbols} на этом месте, у одного из этих рядов были бы другие улики.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Без {symbols} на этом месте у этого ряда были бы другие улики.</numerusform>
            <numerusform>Без {symbols} на этом месте у одного из этих рядов были бы другие улики.</numerusform>
            <numerusform>Без {symbols} на этом месте у одного из этих рядов были бы другие улики.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>Ни один код не подходит сразу к этой пометке на {symbols} и к остальным.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Давай сотрём эту пометку на {symbols}.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>С такими пометками этот ряд не может получить свои улики!</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>Tab переключает между полем и кнопками.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>Отлично, не сходится!</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} есть в коде, на том же месте. Это даёт Fermi.</numerusform>
            <numerusform>{symbols} есть в коде, на тех же местах. Каждая даёт Fermi.</numerusform>
            <numerusform>{symbols} есть в коде, на тех же местах. Каждая даёт Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} есть в коде, но на другом месте. Это даёт Pico.</numerusform>
            <numerusform>{symbols} есть в коде, но на других местах. Каждая даёт Pico.</numerusform>
            <numerusform>{symbols} есть в коде, но на других местах. Каждая даёт Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} нет в коде, и она ничего не даёт.</numerusform>
            <numerusform>{symbols} нет в коде, и они ничего не дают.</numerusform>
            <numerusform>{symbols} нет в коде, и они ничего не дают.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>Этих цифр в коде нет. Это называется Bagels.</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>подходит ко всем уликам</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>подходит к выделенному</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>ход получше</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>Сначала заполни все места: в ряду есть пустое.</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>Такая фишка в ряду уже есть. Повторять нельзя.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>Ход {guess} уже был в ряду {row}. Введи другой.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>По этим правилам ни код, ни ход не начинаются с {symbol}.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Будь это код, в ряду {row} было бы {instead}, а не {clues}. Попробуй ещё.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>Прошлая игра брошена. Был загадан код {code}. Это новая игра.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>Прошлая игра брошена. Был загадан код {code}. Снова играем соло.</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>Снова играем соло.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>Сначала ответь: Fermi, Pico или Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>Сначала дай по улике на каждое место.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>Так не бывает: если все остальные места верны, для Pico нет другого места.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>Так не бывает: символов всего десять, поэтому общих у хода и твоего кода минимум {count:один|два|три|четыре|пять|шесть}.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>Исправлено.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>Ход {guess} слишком длинный: по этим правилам в коде %n место.</numerusform>
            <numerusform>Ход {guess} слишком длинный: по этим правилам в коде %n места.</numerusform>
            <numerusform>Ход {guess} слишком длинный: по этим правилам в коде %n мест.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>В {guess} символ повторяется, а по этим правилам повторы запрещены.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>Возвращено.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>Про {symbol} это уже ясно из настоящих пометок. Представь что-то другое.</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>Твои пометки стёрты.</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Код за {day} разгадан. Этой игры нет в истории.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Код за {day} не разгадан. Этой игры нет в истории.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Скопировано: {challenge}. Отправь друзьям, пусть вставят в Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>В этом тексте нет кода вызова. Он начинается с BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>Код вызова неполный. Не хватает знаков: {count}.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>В коде вызова опечатка. Сверь его с тем, что тебе прислали.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>Для этого вызова нужна более новая версия Bagels.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>В тексте слишком много знаков: больше {limit}. Вставь только код вызова.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>Результат скопирован. В нём видны улики, но не твои ходы и не код.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>Твой профиль хранится в {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>С такими правилами тренер не работает: кодов больше {limit}, столько не перебрать.</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>Тренер неожиданно остановился. Попробуй ещё раз.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Bagels не может сохранять в {folder}: {cause}. Играй дальше: всё сохранится, как только получится.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>История была повреждена, поэтому начата новая. Твой счёт цел. Повреждённый файл сохранён как {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>Файл {path} записан более новой версией Bagels и оставлен как есть. Твой счёт по-прежнему сохраняется.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>История в {path} сейчас недоступна: {cause}. Твой счёт сохраняется, а игры добавятся позже.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>«{name}…» — слишком длинное имя. Наибольшее число знаков: {limit}.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Игрок с именем {name} уже есть.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>Имя в {path} не читается: файл сохранён не в UTF-8. Переименуй этого игрока или сохрани файл в UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>Профиль «{name}» убран. Чтобы вернуть его, выбери «Игроки» в меню «Игра».</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>Профиль «{name}» не читается.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>Добавлен новый игрок: {name}.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>Игроков может быть не больше {limit}. Сначала убери одного.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Не удалось изменить список игроков: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>Сохранено как {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Не удалось записать {path}: {cause}. Выбери другое место.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>Что-то пошло не так, но твой профиль цел. Подробности в {path}</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>Что-то пошло не так, но твой профиль цел. Записать журнал не удалось.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>было бы</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>было бы минимум</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>улик было бы больше</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>таких улик не получить</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>Об игре Bagels</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>Свободная программа под лицензией MIT. Использует Qt {version} и PySide6 под лицензией LGPL.</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels — игра, где разгадывают коды.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>Визит № {number}</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Пометки</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>Переходы</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>Разгадай код</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>У тебя шесть ходов, чтобы найти три разные цифры.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>Допустим, загадан код 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels: этих цифр в коде нет.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico: цифра та, место не то (3 и 1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi: цифра на своём месте. Какая — по порядку улик не узнать.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>Три Fermi — победа.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>Набери три цифры и нажми «Готово». Первым может быть 0.</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>Выбери инструмент рядом с полем, потом фишку — и отметь, что знаешь.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>Не выходит? «Подсказка» задаст вопрос, а потом покажет приём.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>Если отмечено только то, что точно следует, твоя первая пометка понарошку неверна.</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>Пора сделать ход</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>Был загадан код {code}.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Не совсем</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>На этом месте в коде стоит {others}. Значит, {symbols} должна уйти и даёт здесь Pico.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>Фишка {symbols} в коде. Другие места заняты, или там у неё пометка «Не здесь». Значит, её место здесь.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>Дать ещё одну улику в этом ряду может только фишка {symbols}. Значит, она есть в коде.</numerusform>
            <numerusform>Добавить улики в этом ряду могут только {symbols}. Значит, они есть в коде.</numerusform>
            <numerusform>Добавить улики в этом ряду могут только {symbols}. Значит, они есть в коде.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Посмотри на ряд {rows}</numerusform>
            <numerusform>Посмотри на ряды {rows}</numerusform>
            <numerusform>Посмотри на ряды {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>Сосчитай улики ряда {rows}</numerusform>
            <numerusform>Сосчитай улики рядов {rows}</numerusform>
            <numerusform>Сосчитай улики рядов {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>Посмотри на пометки</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>Верно подмечено!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>Да! И это ещё не всё.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>Да, это и есть приём!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>Да, улики это доказывают.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>К уликам подходит только один код, так что {guess} точно победит.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>К ряду {rows} не подходит ни один код. Выбери этот ряд и исправь или убери.</numerusform>
            <numerusform>К рядам {rows} не подходит ни один код. Выбери ряд и исправь или убери его.</numerusform>
            <numerusform>К рядам {rows} не подходит ни один код. Выбери ряд и исправь или убери его.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>«Дальше» по шагам покажет, что следует из улик.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>Подходит только один код. «Подсказка» скажет какой.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>Лучший ход сейчас — {guess}.</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>Больше рядов не помещается. Выбери ряд и исправь или убери его.</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>Что дальше</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>Код разгадан!</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>Трудная задача решена без помощи, и ты можешь объяснить каждый шаг.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>Без ошибок получишь три звезды.</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>Звезда</numerusform>
            <numerusform>Звезды</numerusform>
            <numerusform>Звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>Вот почему</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>Убрать пометку</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>Откуда ты знаешь?</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>Доказано!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>Пока неясно</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>Сейф {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>Какие улики даёт каждый ряд?</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>Пометь всё, что видно из улик.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Уже известно</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>Ряд {rows}</numerusform>
            <numerusform>Ряды {rows}</numerusform>
            <numerusform>Ряды {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>Получается {code}.</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>Стрелки читают ряды, а пробел помечает фишку.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>Для улики этого ряда нужна ещё {count:одна|две|три|четыре}. Это слишком много: в коде всего {length:одна|две|три|четыре}!</numerusform>
            <numerusform>Для улик этого ряда нужны ещё {count:одна|две|три|четыре}. Это слишком много: в коде всего {length:одна|две|три|четыре}!</numerusform>
            <numerusform>Для улик этого ряда нужны ещё {count:одна|две|три|четыре}. Это слишком много: в коде всего {length:одна|две|три|четыре}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>Значит, {count:одну|две|три|четыре} из них мы посчитали дважды. Она должна быть в обоих рядах.</numerusform>
            <numerusform>Значит, {count:одну|две|три|четыре} из них мы посчитали дважды. Они должны быть в обоих рядах.</numerusform>
            <numerusform>Значит, {count:одну|две|три|четыре} из них мы посчитали дважды. Они должны быть в обоих рядах.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>Счёт начинается заново.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>Остаток кода прячется среди выделенных фишек. Что тогда можно зачеркнуть?</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>Весь код прячется среди выделенных фишек. Что тогда можно зачеркнуть?</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>В выделенных рядах не весь код. Какая ещё фишка должна быть в коде?</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>Клавиши F, P и B — это Fermi, Pico и Bagels.</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>Ты получаешь {count:одну|две|три} звезду.</numerusform>
            <numerusform>Ты получаешь {count:одну|две|три} звезды.</numerusform>
            <numerusform>Ты получаешь {count:одну|две|три} звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>Что скажешь про {symbol}?</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>Дай улики</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>Дай все улики и нажми «Готово».</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>Подходит один код</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>Секретный код</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>Ход тренера стоит в ряду.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>Это будет игра с помощью.</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>«Готово» — это клавиша Enter.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>Стрелки вверх и вниз читают ряды.</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>Секретный код закрыт.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>Секретный код — {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>Был загадан код {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>Выделено: {symbols}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>Выделено в секретном коде: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>Выделено: {symbol}, {place}.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>Поставь пометку понарошку и смотри, что выйдет. Это не помощь.</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>Это игра с помощью: победа засчитается, но серию не продлит.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>Сначала — куда смотреть, потом — какой приём, а потом и сам приём.</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>Поставить в ряд ход тренера.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Инструмент</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Не брали</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Глянуть</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>Мой код</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Убрать ряд</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>Скопировать результат, чтобы вставить в сообщение</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>Если ответы не сходятся, введи свой код и узнай, где ошибка</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>Посмотреть, что дал каждый ход</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>Тренер остановился</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>Нажми «Готово», чтобы запустить его.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>Научить тебя приёму?</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>Введи ход и нажми «Готово».</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>Код виден на экране.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>Код скрыт.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>Экранный диктор может называть клавиши: надень наушники или отключи озвучивание ввода.</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>Ход {number} из {limit}</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>Брось вызов</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>Ведущий, загадай код</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>Введи свой код</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>Исправь ответ в ряду {row}</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>Это {guess}?</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Задача решена</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>Ты сдаёшься</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Я угадал за {count:один|два|три|четыре|пять|шесть|семь|восемь} ход</numerusform>
            <numerusform>Я угадал за {count:один|два|три|четыре|пять|шесть|семь|восемь} хода</numerusform>
            <numerusform>Я угадал за {count:один|два|три|четыре|пять|шесть|семь|восемь} ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>Компьютер побеждён</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>Разгадано за {count:один|два|три|четыре|пять|шесть|семь|восемь} ход</numerusform>
            <numerusform>Разгадано за {count:один|два|три|четыре|пять|шесть|семь|восемь} хода</numerusform>
            <numerusform>Разгадано за {count:один|два|три|четыре|пять|шесть|семь|восемь} ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не в этот раз</translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>По этому ряду не видно, какие из фишек {symbols} дают его улики.</numerusform>
            <numerusform>По этому ряду не видно, какие из фишек {symbols} дают его улики.</numerusform>
            <numerusform>По этому ряду не видно, какие из фишек {symbols} дают его улики.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>По этому ряду не видно, что даёт {symbols}: Fermi или Pico.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>Ни один ряд сам по себе не говорит этого про {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>Оба пунктирных кода подходят к выделенному, но {symbols} есть только в одном.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>Оба пунктирных кода подходят к выделенному, но {symbols} стоит на этом месте только в одном.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>Fermi всегда называют первым, какая бы цифра его ни дала.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>Bagels бывает только в ряду, где нет ни Fermi, ни Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>Ещё рано! Сначала докажи, пометка за пометкой. Начни с простой.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>Пометка на {symbols} была неверной, пришлось её стереть.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>Эти ряды показывают, что {symbols} нет в коде.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>Эти ряды показывают, что {symbols} есть в коде.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>Эти ряды показывают, что {symbols} стоит на этом месте.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>Эти ряды показывают, что {symbols} не может стоять на этом месте.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>Старт</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>Мой бублик</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>Открой сейфы</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>Всегда найдётся ещё один сейф.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>Испытай свои приёмы на моём секретном коде.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>Что в этом сейфе?</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>Выбери украшение и шляпу.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>На каждом этапе с сейфами есть приз для твоего бублика.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>Промах {number} из {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>Выбери ряды, из которых это видно. Потом нажми «Вот почему».</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>Что ещё можно пометить?</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>Назад к тропе</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>Следующий сейф</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>Моё доказательство</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>Открой сейф</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>Настоящая игра</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>Зачеркни</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>Посыпка</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>Шоколад</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>Сливочный сыр</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>Звёздная пыль</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>Весёлый колпак</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>Шляпа пирата</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>Шляпа сыщика</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>Шляпа мага</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>Это был третий промах. Вот новый сейф.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>Заклинило!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>Чтобы получить золото, ответь верно с первого раза.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>Золото!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>Твой приз: {prize}!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>Код дня</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>Так не бывает</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>Ответы не сходятся</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>Реши любую игру</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>Введи имена, по одному в строке, либо вставь или открой список класса.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>Отметь столбцы с именем и строки с учениками.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Столбец {number}</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>имя</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>фамилия</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>фио ф и о отчество полное ученик ученика учащийся учащегося обучающийся обучающегося ребёнка ребенка</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>Некоторые буквы в имени «{name}» не читаются. Сохрани список как CSV UTF-8 или вставь его.</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Решено задач</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>Не импортирован %n игрок.</numerusform>
            <numerusform>Не импортированы %n игрока.</numerusform>
            <numerusform>Не импортировано %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>Вместе с ними импортирован ПИН учителя.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>Отменено для всех, кроме %n игрока, игравшего после импорта.</numerusform>
            <numerusform>Отменено для всех, кроме %n игроков, игравших после импорта.</numerusform>
            <numerusform>Отменено для всех, кроме %n игроков, игравших после импорта.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>Для взрослых</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>С подсказкой</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>Лишние ходы</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>Решено по дням</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>Было {earlier}, стало {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>Задачи дня · {month} {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>Все оценки с расчётами</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>Остался {count} код</numerusform>
            <numerusform>Осталось {count} кода</numerusform>
            <numerusform>Осталось {count} кодов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>Твоя пометка на {symbols} верна. Причина — в том, что выделено.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} — это большой скачок, я пока не поспеваю. Сначала сделай шаг поменьше.</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>Начни с простой пометки, а я спрошу, из каких рядов это видно. Заполни все «?», чтобы победить.</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>Для тренировки</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>Хорошая попытка!</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>понарошку</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>с помощью</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>вторая попытка</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>не в счёт</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Проигрыши</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>Не сразу</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Брошено</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Угадано</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Мимо</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} цифра.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} разные цифры.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} разных цифр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} картинка.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} разные картинки.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} разных картинок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} цифра.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} цифры, возможны повторы.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} цифр, возможны повторы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} картинка.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} картинки, возможны повторы.</numerusform>
            <numerusform>Найди секретный код: {count:одна|две|три|четыре|пять|шесть} картинок, возможны повторы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} цифра.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} разные цифры.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} разных цифр.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} картинка.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} разные картинки.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} разных картинок.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} цифра.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} цифры, возможны повторы.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} цифр, возможны повторы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} картинка.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} картинки, возможны повторы.</numerusform>
            <numerusform>В коде {count:одна|две|три|четыре|пять|шесть} картинок, возможны повторы.</numerusform>
        </translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>Придумываю задачу.</translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>Введи код и нажми «Готово», чтобы скопировать вызов.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>Пока отгадчик не смотрит, введи код и нажми «Готово».</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>Нажми «Готово», чтобы исправить и продолжить.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>Я покажу, какой ответ был неверным.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>Ни один код не даст таких улик для хода в ряду {rows}. Ответь заново или введи свой код.</numerusform>
            <numerusform>Ни один код не подходит сразу к рядам {rows}. Выбери ряд и исправь его или введи свой код.</numerusform>
            <numerusform>Ни один код не подходит сразу к рядам {rows}. Выбери ряд и исправь его или введи свой код.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>Дай улики к этому ходу и нажми «Готово».</translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>Дай улики к моему ходу и нажми «Готово».</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>Загадай код.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>Введи ход, укажи его улики и нажми «Готово».</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>Обдумываю следующий ход.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>Код загадан: очередь отгадчика.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>Эта игра идёт в счёт игрока {name}.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>У каждого места своя улика, по порядку.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>Каждый ход должен подходить ко всем прежним уликам.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>Этот код тебе уже знаком, поэтому игра не в счёт.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>Это код за {day}. Игра с опозданием не меняет твою серию кодов дня.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>Остался {count:один|два|три|четыре|пять|шесть|семь|восемь} ход.</numerusform>
            <numerusform>Осталось {count:один|два|три|четыре|пять|шесть|семь|восемь} хода.</numerusform>
            <numerusform>Осталось {count:один|два|три|четыре|пять|шесть|семь|восемь} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>У меня кончились ходы.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>Загадай другой код, и я попробую снова.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>Хорошая игра!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>От меня редкий код уйдёт.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>Хитро загадано!</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>Новый код дня появится в полночь.</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>Решение покажет весь путь, шаг за шагом.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>Крепкий орешек</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>С первого раза!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>Вот так удача!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>В запасе остался %n ход.</numerusform>
            <numerusform>В запасе осталось %n хода.</numerusform>
            <numerusform>В запасе осталось %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>Это был твой самый последний ход.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} подряд!</numerusform>
            <numerusform>{count} подряд!</numerusform>
            <numerusform>{count} подряд!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>Ходы кончились</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>Такое бывает с каждым. «Разбор» покажет, что попробовать.</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решено</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>не решено</translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Попробуй ту же задачу: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>Попробуй тот же код: {challenge}</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>Сдаться в этой игре? Твои ответы пропадут.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>Убрать все ряды и начать заново?</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Убрать все</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>Сдаться и посмотреть решение задачи?</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Сдаться в этой игре?</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>Сдаться в этой игре.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>Убрать все ряды и начать заново.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>Очистить ряд. Код останется, счёт не изменится.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>Вернуться к игре соло. Ты ничего не теряешь.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>Начать новую игру. Ты ничего не теряешь.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Это засчитается как проигрыш.</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>Счёт не изменится.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>Добавить игроков</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>Добавить</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>Будет добавлен %n игрок:</numerusform>
            <numerusform>Будут добавлены %n игрока:</numerusform>
            <numerusform>Будет добавлено %n игроков:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n новая игра</numerusform>
            <numerusform>%n новые игры</numerusform>
            <numerusform>%n новых игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n новая звезда</numerusform>
            <numerusform>%n новые звезды</numerusform>
            <numerusform>%n новых звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>Начатая работа</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Ничего нового</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>Чья это работа? Осталось выбрать имён: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name} (убран)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} уже есть среди игроков и не добавится. Если это тёзка, нужна первая буква фамилии.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}: этот игрок начнёт с нуля. Если нужен прежний, нажми «Вернуть».</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Сменить имя…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Убрать…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Сменить имя игрока</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Убрать из списка: {names}? Последние игры не сохранились и пропадут.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>Убран %n игрок.</numerusform>
            <numerusform>Убраны %n игрока.</numerusform>
            <numerusform>Убрано %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>Их игры и звёзды хранятся, пока не удалить их навсегда.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>Убранные игроки</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>Удалить навсегда…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>Возвращён %n игрок.</numerusform>
            <numerusform>Возвращены %n игрока.</numerusform>
            <numerusform>Возвращено %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>{names}: удалить все игры и звёзды? Это нельзя отменить.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>Удалён %n игрок.</numerusform>
            <numerusform>Удалены %n игрока.</numerusform>
            <numerusform>Удалено %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>Удалить навсегда</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
            <numerusform>ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>Имя</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Дата игры</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>По имени</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>По трудностям</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>По дате</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить CSV…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n игроку нужна помощь.</numerusform>
            <numerusform>%n игрокам нужна помощь.</numerusform>
            <numerusform>%n игрокам нужна помощь.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>Все справляются.</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Игроки Bagels</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>Сохранить таблицу</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>Нужна помощь</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыграно игр</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Выиграно игр</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>Отменить импорт</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>Профиль «{name}» пропущен.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}: это имя есть в списке дважды. Добавь что-нибудь, чтобы их различать.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>Убранные игроки…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>Первому игроку можно только сменить имя.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>Убрать из списка: {names}? Вернуть можно в окне «Убранные игроки».</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Новый игрок</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>В этом ряду тоже есть фишка {symbols}, значит, она даёт улику и здесь.</numerusform>
            <numerusform>В этом ряду тоже есть {symbols}, значит, здесь они дают столько же улик.</numerusform>
            <numerusform>В этом ряду тоже есть {symbols}, значит, здесь они дают столько же улик.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>Мы насчитали {length:одну|две|три|четыре}, а это весь код. Значит, остальных в нём нет: {symbols}.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>Тут не сходится уже из-за настоящих пометок. Выйди из «А если» и проверь их.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>Слишком много картинок!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>Слишком много цифр!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>Для {symbol} не осталось места!</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>Чтобы это проверить, нажми «А если», потом выделенную фишку.</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>Выбери её фишку.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>Введи её.</translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>Посмотри на незачёркнутые клавиши</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>Главным был приём «{name}».</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>Зачёркивай и обводи цифры на поле. Это не помощь.</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>У игрока {name} уже есть некоторые из этих игр.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>Если это для учителя, нажми «Сменить имя», введи своё имя и экспортируй ещё раз.</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>Выбери своё имя.</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>Этот профиль не читается</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>Ещё не начато</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>Трудная задача доказана</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>%n игра, без побед</numerusform>
            <numerusform>%n игры, без побед</numerusform>
            <numerusform>%n игр, без побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>Не даётся «{name}»: брошено %n раз</numerusform>
            <numerusform>Не даётся «{name}»: брошено %n раза</numerusform>
            <numerusform>Не даётся «{name}»: брошено %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>Не даётся «{name}»: верно {right} из {count}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n день назад</numerusform>
            <numerusform>%n дня назад</numerusform>
            <numerusform>%n дней назад</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>С первого раза</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>С помощью или не сразу</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>Брошено</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>Побед: {wins} из {count}</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>Календарь. Стрелки выбирают день, Enter открывает его.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>Игры, сначала новые. Enter открывает разбор.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>Здесь появятся законченные игры.</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>Успехи в режиме</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Твои успехи</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сброс…</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>Сбросить этот счёт</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>В одном из этих рядов улик больше. В обоих есть {symbols}, так что смотри, что изменилось.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>Остальные улики прячутся среди {others}. Больше улик в этом ряду нет, так что зачеркни {symbols}.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Это точно не код: в ряду {row} было бы {instead}, а не {clues}. Чтобы всё равно так сходить, нажми «Готово» ещё раз.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>Будь это код, в ряду {row} было бы {instead}, а не {clues}. Попробуй ход, который подходит ко всем уликам.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>Нажми «Готово»!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>Дальше ты справишься!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>Введи любой ход и нажми «Готово».</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>Нажми «{button}»</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>Нажми выделенное место</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>Нажми выделенное: {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>Открыт!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>Откроем вместе</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>Ещё {count:один|два|три} — и приз твой!</numerusform>
            <numerusform>Ещё {count:один|два|три} — и приз твой!</numerusform>
            <numerusform>Ещё {count:один|два|три} — и приз твой!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>Помечай, что узнаешь. Потом введи код.</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>Попробуй {guess}. Вдруг это код?</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>Попробуй {guess}. Это не ответ, но ход полезный.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>Вперёд, к следующему сейфу!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>Теперь ты!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>Мы команда!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>Это непросто. Попроси взрослого открыть один сейф вместе с тобой.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>Чтобы получить золото, открой сейф без «Подсказки».</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>Убрать инструменты</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>Судя по пометкам</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Кто в файле</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>Кому добавить работу</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>«Экспорт» переносит всех на другие компьютеры, а «Импорт» возвращает их работу.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>Новый ПИН…</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Не даётся</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>Куда сохранить работу?</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>Вместо этого скопируй папку настроек.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Неверные ответы</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>Рекорд</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>%n победа с помощью.</numerusform>
            <numerusform>%n победы с помощью.</numerusform>
            <numerusform>%n побед с помощью.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>%n игра с опозданием.</numerusform>
            <numerusform>%n игры с опозданием.</numerusform>
            <numerusform>%n игр с опозданием.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>%n победа на ходу {number}.</numerusform>
            <numerusform>%n победы на ходу {number}.</numerusform>
            <numerusform>%n побед на ходу {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>Победы по ходам</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>Ходов до победы у тебя в среднем: {mean}.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>Победы компьютера по ходам</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>Ходов до победы у компьютера в среднем: {mean}.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>Побед пока нет.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>серия {streak}, рекорд {best}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>Решено, по сложности</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>Закончи игру без помощи — и появится график.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Идёт подсчёт…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>За %n последнюю игру без помощи.</numerusform>
            <numerusform>За %n последние игры без помощи.</numerusform>
            <numerusform>За %n последних игр без помощи.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>Сбросить счёт «{name}» на всех уровнях сложности?</translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>Сбросить счёт «{name}»?</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проигрыш</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>Компьютер угадал за %n ход</numerusform>
            <numerusform>Компьютер угадал за %n хода</numerusform>
            <numerusform>Компьютер угадал за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>Компьютер не угадал</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>Победа за %n ход</numerusform>
            <numerusform>Победа за %n хода</numerusform>
            <numerusform>Победа за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>Коды дня · {month} {year}</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}: победа.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}: победа с помощью.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}: проигрыш.</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}: игра идёт.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}: сегодня, ещё не сыграно.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}: пропуск. Ещё можно сыграть.</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Закрыть разбор</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>Победа! А вот ход, на котором можно поучиться</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>На этом ходе можно поучиться</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>Отличная игра! Вот твой лучший ход</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>Хороший выбор! Вот твой лучший ход</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>Оставался один код, и тебе удалось его найти.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>Ход {guess} подходил ко всем уликам и оказался кодом.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>{guess} — начало не хуже других.</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>Ход {guess} мог оказаться кодом, и хода явно лучше не было.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>Ход {guess} не мог победить, но стал хорошей проверкой.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>Оставался только один код: {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>Последний ход должен подходить ко всем уликам, как {better}.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>Ход {guess} не мог сказать ничего нового, а {better} мог.</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>Ход {better} не мог быть кодом, но его улика больше помогла бы успеть победить.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>После {better} ходов точно хватало для победы. А после {guess} могло не хватить.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>Ход {better} давал больше шансов успеть победить, чем {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>Ход {better} обычно приводит к разгадке раньше, чем {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>Уже можно было зачеркнуть {symbols}, поэтому в {better} её нет.</numerusform>
            <numerusform>Уже можно было зачеркнуть {symbols}, поэтому в {better} их нет.</numerusform>
            <numerusform>Уже можно было зачеркнуть {symbols}, поэтому в {better} их нет.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Уже было ясно, что {symbols} в коде, поэтому она есть в {better}.</numerusform>
            <numerusform>Уже было ясно, что {symbols} в коде, поэтому они есть в {better}.</numerusform>
            <numerusform>Уже было ясно, что {symbols} в коде, поэтому они есть в {better}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>Уже было ясно, где стоит {symbols}, и в {better} она как раз там.</numerusform>
            <numerusform>Уже было ясно, где стоят {symbols}, и в {better} они как раз там.</numerusform>
            <numerusform>Уже было ясно, где стоят {symbols}, и в {better} они как раз там.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>Уже было ясно, что там не место для {symbols}. Ход {better} это учитывает.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>Шанс победить: {chance} с ходом {guess} и {best_chance} с ходом {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>Нужно ходов в среднем: {guesses} с ходом {guess} и {best_guesses} с ходом {best}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>Ответить {clue}</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>Ввести цифру</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>Нажать цветную кнопку</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>В&amp;ернуть</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>Предыдущий ряд</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>Следующий ряд</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;Нет</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;Есть</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;Здесь</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>Не з&amp;десь</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Следующий инструмент</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>Предыдущая фишка в сыгранном ряду</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>Следующая фишка в сыгранном ряду</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>Пометить фишку, выбранную стрелками</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>Пометить цифру</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>Поставить скобки на место в секретном коде</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>&amp;Стереть всё</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>&amp;А если</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>Выйти из «А если»</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>Оставить обратное первой пометке понарошку</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>Да&amp;й ход</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>Какой приём?</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Учиться</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>Научи меня</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>Прочитать вслух</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>&amp;Решение</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>По&amp;делиться</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>&amp;Копировать этот код как вызов</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;Режимы игры</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>&amp;Принять вызов…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>&amp;Свои…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>У&amp;спехи</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Прошлые игры</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>Прошлые коды дня</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>И&amp;гроки…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>Все игроки</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>Сдать работу…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Показать этап</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>Распечатать этап…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>Рабочие &amp;листы…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;Показать папку настроек</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>&amp;Об игре Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Крупнее</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Мельче</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Обычный размер</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>Нажать кнопку рядом с «Новая игра»</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>Закрыть то, что открыто</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Неверный ПИН.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>В ПИН-коде должно быть не меньше четырёх цифр.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>Введи ПИН учителя.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>Придумай ПИН. Он закроет от учеников список класса, результаты и ответы.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>По&amp;метки</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>&amp;Играть</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>Пр&amp;авила</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>&amp;Начатые игры</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>&amp;Системная</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Св&amp;етлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>&amp;Разряды</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>&amp;Читать всё вслух</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>Твоя игра тебя подождёт.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Всё равно закрыть</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>Твои последние игры не сохранились. Если закрыть сейчас, они пропадут.</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>{names}: последние игры не сохранились. Если закрыть сейчас, они пропадут.</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} — не файл экспорта Bagels.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>Файл {name} повреждён или обрезан. Нужно экспортировать его заново.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>Файл {name} из более новой версии Bagels. Сначала нужно обновить эту.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>Файл {name} слишком велик: экспорт вмещает не больше {limit} МБ.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>Файл {name} слишком велик: экспорт вмещает не больше {limit} игроков.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Не удалось прочитать {path}: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>ru_RU</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>Русский</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>date format, where the month comes first</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>d MMMM yyyy</translation>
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
        <translation>Её нет в коде.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>Она есть в коде.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>Она стоит на этом месте.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>Она не стоит на этом месте.</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>без пометки</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>зачёркнуто</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>есть в коде</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>именно здесь</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>есть в коде, но не здесь</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>не здесь</translation>
    </message>
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>понарошку</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>на этом месте</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>А если {symbol} нет в коде?</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>А если {symbol} есть в коде?</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>А если {symbol} на {place:первом|втором|третьем|четвёртом} месте?</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>А если {symbol} не на {place:первом|втором|третьем|четвёртом} месте?</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>Зачеркнуть {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>{symbol} есть в коде</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} здесь</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>{symbol} не здесь</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>Что стоит на этом месте кода? Введи это.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>Теперь выбери место в секретном коде, чтобы пометить там {symbol}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>Две цифры</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>Четыре цифры</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>Строго</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Код дня</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>Прошлый код дня</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>Лёгкая задача</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>Средняя задача</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>Трудная задача</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Трудная</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>Задача эксперта</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>Бросить вызов</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>Ты ведёшь</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>Прошлая задача дня</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>Символы могут повторяться</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Улики</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>Общие, как в «Классике»</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>По одной на место, по порядку</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Символы</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Цифры</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>Строго: ходы должны подходить к уликам</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>Первым может быть 0</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} цифра</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} разные цифры</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} разных цифр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} картинка</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} разные картинки</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} разных картинок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} цифра</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} цифры, возможны повторы</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} цифр, возможны повторы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} картинка</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} картинки, возможны повторы</numerusform>
            <numerusform>{count:Одна|Две|Три|Четыре|Пять|Шесть} картинок, возможны повторы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>улики по местам</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>строго</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>без нуля в начале</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Игрок 1</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>Ряд {row}: {guess} получает {clues}.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>Файл {path} пропал, поэтому твой профиль восстановлен из последней исправной копии.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>Твой профиль был повреждён и восстановлен из последней исправной копии. Повреждённый файл сохранён как {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>Твой профиль повреждён, а исправной копии нет, поэтому счёт начнётся заново. Повреждённый файл сохранён как {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Часть профиля была с ошибкой и взята из последней исправной копии: {wrong}. Остальное не изменилось. Прежний файл сохранён как {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>Часть профиля была с ошибкой и сброшена: {wrong}. Остальное не изменилось. Прежний файл сохранён как {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>Файл {path} записан более новой версией Bagels и оставлен как есть. Играть можно, но эта версия ничего не сохранит.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>Файл {path} не читается и оставлен как есть. Играть можно, но Bagels ничего не сохранит.</translation>
    </message>
    <message>
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>Эта версия Bagels не знает режима или правил твоей прошлой игры, поэтому открыта другая. Твои игры и счёт сохранены.</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}: {clues}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>скрыто</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}. Место {place}.</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}: пусто.</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>Пунктирный ряд: {text}</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>Этот ответ под вопросом.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>Ряд {number}: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>Хороший</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>Слабый</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>Промах</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>В точку</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>учтено {count} из {length}</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблоко</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>рыба</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>луна</translation>
    </message>
    <message>
        <source>star</source>
        <translation>звезда</translation>
    </message>
    <message>
        <source>car</source>
        <translation>машина</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>кактус</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>гитара</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>бабочка</translation>
    </message>
    <message>
        <source>house</source>
        <translation>дом</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>{count:один|два|три|четыре} Fermi</numerusform>
            <numerusform>{count:один|два|три|четыре} Fermi</numerusform>
            <numerusform>{count:один|два|три|четыре} Fermi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>{count:один|два|три|четыре} Pico</numerusform>
            <numerusform>{count:один|два|три|четыре} Pico</numerusform>
            <numerusform>{count:один|два|три|четыре} Pico</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>Картинка та и место то</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>Цифра на своём месте</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>Картинка та, место не то</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>Есть, но не на месте</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>Нет в коде</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>Ни одной картинки нет в коде</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>Этих цифр в коде нет</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi: картинка та и место то.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi: цифра на своём месте.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico: картинка та, место не то.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico: цифра есть, но не на месте.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel: нет в коде.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels: ни одной картинки нет в коде.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels: всё мимо.</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>Но какая именно? В этом и загадка!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>Порядок улик ничего не говорит о местах.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>Не замечено, что {guess} получает {clues}.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>Десятки</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>Сотни</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>Тысячи</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>Десятки тысяч</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>Сотни тысяч</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>Миллионы</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>Десятки миллионов</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первое</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Второе</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Третье</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Четвёртое</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>Пятое</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>Шестое</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>Седьмое</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>Восьмое</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>Код не начинается с 0.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>Первым может быть 0.</translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>Больше некому</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>Всё занято</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>Стой или иди</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>Последнее место</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>Нет места</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>То же место</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>Замена</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>А если</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>Какую картинку можно зачеркнуть?</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>Какая картинка точно есть в коде?</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>Какая картинка остаётся на своём месте?</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>Какая картинка есть в коде, но на другом месте?</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>Какая картинка стоит на этом месте?</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>Какую цифру можно зачеркнуть?</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>Какая цифра точно есть в коде?</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>Какая цифра остаётся на своём месте?</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>Какая цифра есть в коде, но на другом месте?</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>Какая цифра стоит на этом месте?</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>Пара приёмов сберегла бы тебе ходы.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>Безупречная игра.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>Почти безупречно.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>Хорошая игра.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Тебе не повезло.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Тебе повезло.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>В твоих пометках есть приёмы: {tricks}!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>Каждый день код и задача, одни и те же для всех.</translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;головоломка;логика;код;дедукция;код дня;обучение;тренер;решатель;рабочий лист;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>Каждый ход даёт улики: Fermi — верная цифра на своём месте, Pico — верная цифра не на своём месте, Bagels — верных цифр нет. Девять этапов с сейфами ведут к трудным логическим задачам. Есть код на каждый день, профиль для каждого игрока в семье или классе и рабочие листы для печати.</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>Улики</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>Докажи</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>Игра ждёт</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>Приём за приёмом.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Этапы</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>По этапам</translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>Изучает «{stage}»</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>Сейфов пока нет, но решена %n задача</numerusform>
            <numerusform>Сейфов пока нет, но решены %n задачи</numerusform>
            <numerusform>Сейфов пока нет, но решено %n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>Сейфов пока нет. Выиграно игр: {wins} из {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>Сейфов пока нет</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>Открыто без помощи: {right} из {count}</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>Открыть несколько сейфов этим приёмом</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>Что ещё тогда должно быть верно? Пометь это.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>Сделай одну пометку понарошку.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>{done} из {count} приза</numerusform>
            <numerusform>{done} из {count} призов</numerusform>
            <numerusform>{done} из {count} призов</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>Открывай сейфы и получай призы.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>Свои</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>Выбери длину, улики и другие правила.</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Найди {length:одну|две|три|четыре} разные цифры за {count:один|два|три|четыре|пять|шесть|семь|восемь} ход.</numerusform>
            <numerusform>Найди {length:одну|две|три|четыре} разные цифры за {count:один|два|три|четыре|пять|шесть|семь|восемь} хода.</numerusform>
            <numerusform>Найди {length:одну|две|три|четыре} разные цифры за {count:один|два|три|четыре|пять|шесть|семь|восемь} ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>Найди {length:одну|две|три|четыре} разные картинки за {count:один|два|три|четыре|пять|шесть|семь|восемь} ход.</numerusform>
            <numerusform>Найди {length:одну|две|три|четыре} разные картинки за {count:один|два|три|четыре|пять|шесть|семь|восемь} хода.</numerusform>
            <numerusform>Найди {length:одну|две|три|четыре} разные картинки за {count:один|два|три|четыре|пять|шесть|семь|восемь} ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>Не разгадан</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>Разгадан</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>Улики даны. Подходит один код.</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>Три с первого раза! Возьмём потруднее?</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>Было непросто. Может, возьмём полегче?</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n цифра</numerusform>
            <numerusform>%n цифры</numerusform>
            <numerusform>%n цифр</numerusform>
        </translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>Один загадал, другой ищет.</translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>Отправь код в сообщении.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>Компьютер угадывает твой код.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>Введи улики с бумаги.</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>Принять вызов</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>Вставь код вызова или всё сообщение:</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>Во что сыграем?</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>Ходы и улики</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} уже есть. Заменить?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>клавиша {digit}</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>Есть?</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>Ответы к листу {number}</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>Чтобы показать их на проекторе, выбери «Рабочие листы», затем «Прошлые листы».</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Рабочий лист Bagels</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>Сохранить лист</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>Готовлю лист…</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Рабочие листы</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>Ход {guess} был хорош. {better} был чуть лучше.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>Ход {guess} не подходил к ряду {row}, а {better} подходил.</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>Некоторые ходы мало что тебе сказали.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>Для взрослых: на этом компьютере нет голоса для этого языка. Установите speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 и libpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>Для взрослых: на этом компьютере нет голоса для этого языка. Добавьте голос в настройках системы.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>Задача решена</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>PDF для печати, с ответами на отдельных страницах.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Разные</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>Цифр в коде</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Число задач</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>Прошлые листы…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>Не удалось добавить его к прошлым листам: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>В окне «Прошлые листы» его можно вывести на проектор.</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>Для задачи эксперта нужно хотя бы три цифры.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>Прошлые листы</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>{path} не читается и в список не попал.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>Удалить лист {number} из списка? Его PDF останется.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>Пример: загадан код {code}</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>Код</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>Объяснение</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>Импортирован %n игрок.</numerusform>
            <numerusform>Импортированы %n игрока.</numerusform>
            <numerusform>Импортировано %n игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>Отменить сброс</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>Сбросить счёт кодов дня вместе с играми за прошлые дни?</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>Игры останутся в истории, а сброс можно отменить.</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>Все места заполнены. Нажми «Готово».</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>Закрыть лист</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Предыдущая</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>На этом шаге нужна другая пометка. Попробуй ещё раз или нажми «Дальше».</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>Лист {number} · Стр. {page}</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>Запиши улики, которые даёт каждый ряд.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>Цифры в коде не повторяются.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>Секретный код состоит из {count:одной|двух|трёх|четырёх} разных картинок.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>Секретный код состоит из {count:одной|двух|трёх|четырёх} разных цифр.</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>Он не начинается с {zero}.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>Подходит ровно один код. Зачеркни в таблице то, чего быть не может, и отметь галочкой то, что точно есть.</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>Задачи или этап</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>Лист {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>%n задачи</numerusform>
            <numerusform>%n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>Задача {number} · {name}</translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>Дальше — приём «{trick}».</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>Примени «{trick}» к ряду {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>Тогда ряд {row} не сходится.</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>В коде есть {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>В коде есть {symbols}, но не там.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>Зачеркни {symbols}.</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Игра «Разгадай код»</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>Разгадай секретный код по уликам</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>Ярлык на рабочем столе</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>Игра Bagels открыта. Закрой её и попробуй снова.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>Russian</translation>
    </message>
</context>
</TS>
