<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>Bagels！这一行全都不在密码里。划掉 {symbols}。</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 得到的是 Bagels，所以不在密码里。划掉吧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>这一行有{count:一|两|三|四}条线索，每个方块一条。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>划掉 {others} 后，这行的{count:一|两|三|四}条线索只能来自 {symbols}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>这一行只有 {symbols} 能得到线索。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>所以 {symbols} 在密码里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>所以 {symbols} 在密码里。得到的是 Pico，就要换位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>所以 {symbols} 在密码里。得到的是 Fermi，就留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>除了 {symbols}，别的都划掉了。所以密码里肯定有 {symbols}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>密码的这个位置已经是 {others} 了，所以 {symbols} 在这里得不到 Fermi。</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 在密码里已经有别的位置了，所以在这里得不到 Fermi。</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 标着“不在这”，所以在这一行得不到 Fermi。</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>只剩 {symbols} 能得到这一行的 Fermi，所以要留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>{symbols} 在密码里，所以这一行的{count:一|两|三|四}条线索已经有主人了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>没有线索留给 {symbols} 了。划掉吧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} 已经把密码填满了。其他的全都划掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 的位置是对的，所以这一行的 Fermi 已经有主人了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在密码的其他位置，所以这一行的 Pico 已经有主人了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在密码里，这一行又没有 Pico。所以位置是对的，要留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 也在密码里，所以得到 Fermi。位置是对的，要留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在密码里，这一行又没有 Fermi。所以位置不对，要换位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 也在密码里，所以得到 Pico。位置不对，要换位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在这里得到了 Fermi，所以要留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在这里得到了 Pico，所以在密码里，但在别的位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>这一局的密码不会以 {symbols} 开头。</translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 在密码里，其他位置又都被占了。它就在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>这个位置总得放一个。可是 {symbols} 标着“不在这”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>这个位置只剩 {symbols} 能放，所以它就在这里。</translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>这一行没有 Fermi。所以 {symbols} 要是在密码里，就得换位置。</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>只剩 Pico 了。所以 {symbols} 要是在密码里，就得换位置。</translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>可是其他位置都被 {others} 占了。划掉 {symbols}。</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>这一行没有 Pico。所以 {symbols} 只要在密码里，就得留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>只剩 Fermi 了。所以 {symbols} 只要在密码里，就得留在原位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>可是那里已经被 {others} 占了。划掉 {symbols}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 不能既留在原位，又换位置。所以它不在密码里。</translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 在这一行也得不到 Pico。所以它也得留在这个位置。</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>可是 {symbols} 不能同时在两个位置。划掉它。</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>密码里还有空位。这几行把 {symbols} 在空位上挨个试了一遍。</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>它一次 Fermi 也没得到，所以这些位置都不能放 {symbols}。</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>所以 {symbols} 没地方可放。划掉它。</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>下面那行把 {others} 换成了 {symbols}，线索还是一样多。</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>{others} 在密码里，所以 {symbols} 肯定也在密码里。</translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>来数数密码里有什么。现在知道{count:一|两|三|四}个：{symbols}。</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>这一行有{count:一|两|三|四}条线索。所以 {symbols} 当中，有{count:一|两|三|四}个在密码里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>这一行的线索说明，{symbols} 当中也有{count:一|两|三|四}个在密码里。一共{total:一|两|三|四}个了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>除了 {others}，这里还得有{count:一|两|三|四}条线索来自 {symbols}。一共{total:一|两|三|四}个了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>还差{count:一|两|三|四}个。除了数过的，只剩 {symbols}。所以密码里有 {symbols}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>只有 {symbols} 能在两行里都得到线索，所以密码里有 {symbols}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 不在密码里，看看会怎样。</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 在密码里，看看会怎样。</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 不在这个位置，看看会怎样。</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 在这个位置，看看会怎样。</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>可这样 {symbols} 就会在这里得到线索，这一行的线索就多出来了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>可这样 {symbols} 就会在这里得到 Fermi，这一行的 Fermi 就多出来了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>可这样 {symbols} 就会在这里得到 Pico，这一行的 Pico 就多出来了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>可是划掉 {symbols} 后，这一行就凑不出{count:一|两|三|四}条线索了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>可这样，这一行就凑不出{count:一|两|三|四}个 Fermi 了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在这一行得到的是 Fermi，所以 Pico 只能来自别的方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>{symbols} 要得到 Pico 就得换位置。可是其他位置都被 {others} 占了。</translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 要得到 Pico 就得换位置。可它在其他空位上都标着“不在这”。</translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>可这样，这一行就凑不出{count:一|两|三|四}个 Pico 了！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>可这样 {symbols} 就都在密码里了。密码只有{count:一|两|三|四}个位置呀！</numerusform>
        </translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>可是 {symbols} 在密码里，剩下的位置却都给它标了“不在这”！</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>假设密码里有 {symbols}，结果行不通。所以其实没有 {symbols}，划掉它。</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>假设密码里没有 {symbols}，结果行不通。所以 {symbols} 其实在密码里。</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 在这里，结果行不通。所以 {symbols} 不可能在这里。</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>假设 {symbols} 不在这里，结果行不通。所以 {symbols} 就在这里。</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 上的这个假设标记，从前面的标记推不出来。</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>没有哪一行出现矛盾，还证明不了什么。停止假设，换个标记试试。</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} 当中，有{count:一|两|三|四}个在密码里，而且位置也对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} 当中，有{count:一|两|三|四}个在密码里，但位置不对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>{symbols} 当中，有{count:一|两|三|四}个在密码里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>其中只有{count:一|两|三|四}个放对了位置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>符合所有线索的只有这{count:一|两|三|四|五|六}个密码。答案就在这里。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>这个真难！我的妙招在这里都用不上。</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>那就帮你一把：{symbols} 在这个位置。</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>你划掉了 {symbols}。我们来检查一下。</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>你标了 {symbols} 在密码里。我们来检查一下。</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>你标了 {symbols} 在这个位置。我们来检查一下。</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>你标了 {symbols} 不可能在这个位置。我们来检查一下。</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>要是密码里没有 {symbols}，这里的线索就凑不齐了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>要是密码里有 {symbols}，这里就有一行的线索对不上了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>要是 {symbols} 在这个位置，就有一行的线索对不上了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>要是 {symbols} 不在这个位置，就有一行的线索对不上了。</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>没有哪个密码能同时符合 {symbols} 上的这个标记和你的其他标记。</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>那就把 {symbols} 上的这个标记擦掉吧。</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>照这些标记，这一行就得不到它的线索了！</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>按 Tab 键在游戏板和按钮之间切换。</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>好，出现矛盾了！</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在密码里，位置也对。一个这样的数字得一个 Fermi。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 在密码里，但位置不对。一个这样的数字得一个 Pico。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>{symbols} 不在密码里，所以得不到线索。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>这一行全都不在密码里。这就叫 Bagels。</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>符合所有线索</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>符合亮起的部分</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>更好的猜法</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>这一行还有空位，先把它填满吧。</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>这一行已经有它了。每个只能用一次。</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>你在第 {row} 行已经猜过 {guess} 了。换一个吧。</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>按现在的规则，密码和猜测都不能以 {symbol} 开头。</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>如果这是密码，第 {row} 行会得到 {instead}，而不是 {clues}。再试试吧。</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>你放弃了上一局，它的密码是 {code}。现在是新的一局。</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>你放弃了上一局，它的密码是 {code}。已回到单人游戏。</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>已回到单人游戏。</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>请先回答：Fermi、Pico 还是 Bagels。</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>请先给每个位置一条线索。</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>不可能是这个回答：其他位置都对了，Pico 就没地方可去了。</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>不可能是这个回答：一共只有十个符号，这次猜测和你的密码至少有{count:一|两|三|四|五|六}个相同。</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>已改正。</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>{guess} 太长了：按现在的规则，密码只有 %n 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>{guess} 里有重复的符号，现在的规则不允许重复。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>关于 {symbol} 的这一点，你真正的标记已经有答案了。假设点别的吧。</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>你的标记已清除。</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>{day}的每日密码，你赢了。那一局不在历史记录里。</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>{day}的每日密码，你输了。那一局不在历史记录里。</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>已复制 {challenge}。发给朋友，让对方粘贴到 Bagels 里。</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>这段文字里没有挑战码。挑战码以 BGL 开头。</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>挑战码不完整，少了 {count} 个字符。</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>挑战码输错了。请和你收到的对一对。</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>这个挑战需要更新版本的 Bagels。</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>这段文字超过了 {limit} 个字符。请只粘贴挑战码。</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>结果已复制。里面只有线索，没有你的猜测和密码。</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>你的存档保存在 {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>在这套规则下教练帮不上忙：可能的密码超过 {limit} 个，多得查不过来。</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>教练意外停止了。请再试一次。</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>Bagels 无法保存到 {folder}：{cause}。你可以接着玩，等能保存了，就会马上全部保存。</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>历史记录损坏了，已重新开始记录。你的战绩没事。损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>{path} 是更新版本的 Bagels 写入的，所以保持原样。你的战绩仍会保存。</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>{path} 里的历史记录暂时无法使用：{cause}。你的战绩仍会保存，玩过的游戏稍后会补上。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>“{name}…”太长了：名字最多 {limit} 个字符。</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>已经有叫 {name} 的玩家了。</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>无法读取 {path} 里的名字，因为文件不是 UTF-8 编码。请给这位玩家改名，或用 UTF-8 重新保存文件。</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>{name} 已被移除。要恢复，请在“游戏”菜单里选“玩家”。</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>无法读取 {name} 的存档。</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>已添加新玩家 {name}。</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>最多只能有 {limit} 位玩家。请先移除一位。</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>无法更改玩家：{cause}。</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>已保存为 {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>无法写入 {path}：{cause}。请换个位置。</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>出了点问题，不过你的存档没事。详情见 {path}</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>出了点问题，不过你的存档没事。无法写入日志。</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>会得到</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>至少会得到</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>得到的线索会比这些多</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>得不到这些线索</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>关于 Bagels</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>本软件是采用 MIT 许可证的自由软件，按 LGPL 许可证使用 Qt {version} 和 PySide6。</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>Pico Fermi Bagels，破解密码的游戏。</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>第 {number} 次来玩</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>回顾</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>求助</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>切换页面</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>破解密码</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>你有六次机会，猜出三个不同的数字。</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>假设密码是 123。</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>Bagels：这些数字都不在密码里。</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>Pico：数字对，位置不对（3 和 1）。</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>Fermi：数字对，位置也对。从线索的顺序看不出是哪个数字。</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>得到三个 Fermi 就赢了。</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>输入或点选三个数字，再按“提交”。密码可以用 0 开头。</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>先选游戏板旁边的工具，再点方块，把能确定的标出来。</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>卡住了？“提示”会先问你一个问题，再教你一个妙招。</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>如果你标的都是一定能推出的，那第一个假设标记就是错的。</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>该猜一次了</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>密码是 {code}。</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第 {number} 步，共 {count} 步</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>密码的这个位置是 {others}。所以 {symbols} 得换位置，在这里得到 Pico。</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 在密码里。其他位置不是被占了，就是给它标了“不在这”。所以它就在这里。</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>这一行多出的线索只能来自 {symbols}。所以密码里有 {symbols}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>看看第 {rows} 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>数数第 {rows} 行的线索</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>看看你的标记</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>好眼力！</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>对！还有别的，再找找。</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>对，你用上了妙招！</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>对，线索确实能证明这一点。</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>只有一个密码符合线索，所以猜 {guess} 准能赢。</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>没有密码符合第 {rows} 行。请选一行改正或删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>按“下一步”，一步步看线索能证明什么。</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>只有一个密码符合，“提示”会告诉你是哪个。</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>接下来最好猜 {guess}。</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>不能再加行了。请选一行改正或删除。</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>接下来</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>下一站</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>你破解了密码！</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>你自己解开了一道困难谜题，还能说出理由。</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>一题都不答错，就能得到三颗星。</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>这就是理由</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>收回标记</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>你是怎么知道的？</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>证明成功！</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>还不能确定</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>保险箱 {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>每一行会得到什么线索？</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>把线索能说明的都标出来。</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>目前已知</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>第 {rows} 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>现在得到 {code}。</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>按方向键朗读各行，按空格键标记方块。</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>这一行的线索还需要{count:一|两|三|四}个。太多了：密码里只有{length:一|两|三|四}个呀！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>所以其中有{count:一|两|三|四}个数了两遍，肯定是两行里都有的。</numerusform>
        </translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>战绩从头算起。</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>密码剩下的部分就藏在亮起的方块里。那么还有什么可以排除？</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>整个密码就藏在亮起的方块里。那么还有什么可以排除？</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>亮起的行凑不齐整个密码。还有哪个方块肯定在密码里？</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>按 F、P、B 键，分别给出 Fermi、Pico、Bagels。</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>你得到了{count:一|两|三}颗星星。</numerusform>
        </translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>那 {symbol} 呢？</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>给线索</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>给出所有线索，再按“提交”。</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>只有一个密码符合所有线索</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>教练的猜测已填进这一行。</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>本局记为“有帮助”。</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>回车键就是“提交”。</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>按上下方向键朗读各行。</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>密码还盖着。</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>密码是 {code}。</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>密码是 {code}。</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>亮起：{symbols}。</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>密码中亮起的位置：{place}。</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>亮起：{symbol}，{place}。</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>假设一个标记，看看能推出什么。这不算求助。</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>本局会记为“有帮助”：赢了照样算，但不增加连胜。</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>先说看哪里，再说用哪招，最后演示这一招。</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>把教练的猜测填进这一行。</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>教练正在思考…</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>没试过</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>偷看</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮住</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>我的密码</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>复制结果，可以粘贴到消息里</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>回答有矛盾时，输入你的密码，看看哪次答错了</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>看看每次猜测有什么收获</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>教练停下来了</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>按“提交”重新启动教练。</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>我教你一个妙招，好吗？</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>输入你的猜测，再按“提交”。</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>密码正显示在屏幕上。</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>密码已遮住。</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>屏幕阅读器可能会读出每个按键：请戴上耳机，或关闭按键回显。</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>第 {number} 次，共 {limit} 次</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>发起挑战</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>出题人，藏个密码吧</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>输入你的密码</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>重新回答第 {row} 行</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>是 {guess} 吗？</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>你解开了</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>你放弃了</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>我{count:一|两|三|四|五|六|七|八}次就猜中了</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>你赢了电脑</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>你用{count:一|两|三|四|五|六|七|八}次破解了密码</numerusform>
        </translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没成功</translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>这一行看不出线索是 {symbols} 中的哪些得到的。</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>这一行看不出 {symbols} 得到的是 Fermi 还是 Pico。</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>单看哪一行，都看不出 {symbols} 是这样。</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>两个虚线密码都符合亮起的部分，但只有一个里面有 {symbols}。</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>两个虚线密码都符合亮起的部分，但只有一个的这个位置是 {symbols}。</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>不管是哪个数字得到的，Fermi 总是先说。</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>一行里既没有 Fermi 也没有 Pico，才是 Bagels。</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>还不行！先来证明，一次标一个。从简单的开始吧。</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 上的那个标记不对，我把它擦掉了。</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>这几行说明 {symbols} 不在密码里。</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>这几行说明 {symbols} 在密码里。</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>这几行说明 {symbols} 在这个位置。</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>这几行说明 {symbols} 不可能在这个位置。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>我的贝果</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>破解保险箱</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>总有下一个等你来破解。</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>用你的妙招来破解我的密码吧。</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>这个保险箱里有什么？</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>选一种配料和一顶帽子。</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>每一关保险箱都有一份奖品，送给你的贝果。</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>失误 {number}/{count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>选出能说明它的行，再按“这就是理由”。</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>接下来能标什么？</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>返回路线</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>下一个保险箱</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>看我的证明</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>打开保险箱</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>实战</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>划掉</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>彩糖粒</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>奶油奶酪</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>星尘</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>派对帽</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>海盗帽</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>侦探帽</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>魔法帽</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>这是第三次失误了。换一个新的保险箱吧。</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>卡住了！</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>想得金子，就要一次答对。</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>金子！</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>你赢得了：{prize}！</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>今日密码</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>不可能是这个回答</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>这些回答有矛盾</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>求解任意一局</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>输入名字，每行一个，也可以粘贴或打开班级名单。</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>勾选姓名所在的列和学生所在的行。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>名 名字</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>姓 姓氏</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>姓名 学生姓名 学生 全名 幼儿姓名 学员姓名</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>“{name}”中有些字无法识别。请把名单另存为 CSV UTF-8，或直接粘贴。</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>已解开的谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>%n 位未导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>老师的 PIN 码也一起导入了。</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>已撤销，但之后玩过的 %n 位玩家除外。</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>家长和老师</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>用了提示</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>多用的次数</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>按星期统计的解题数</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>从 {earlier} 到 {latest}。</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越少越好。</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>每日谜题 · {year}年{month}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>每项评分及其数据</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>还剩 {count} 个密码</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>你在 {symbols} 上的标记是对的。理由就是亮起的部分。</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>{symbols} 这一步跨得太大，我还跟不上。先走一小步吧。</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>先做一个简单的标记，我会问你哪几行能说明它。填满所有“?”就赢了。</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>只是练习</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>试得不错！</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>假设中</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>已求助</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>第二次尝试</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>不计战绩</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>求助或重试</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>猜中</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>没猜中</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>找出密码：{count:一|两|三|四|五|六}个不重复的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>找出密码：{count:一|两|三|四|五|六}个不重复的图案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>找出密码：{count:一|两|三|四|五|六}个数字，可以重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>找出密码：{count:一|两|三|四|五|六}个图案，可以重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>密码有{count:一|两|三|四|五|六}个不重复的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>密码有{count:一|两|三|四|五|六}个不重复的图案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>密码有{count:一|两|三|四|五|六}个数字，可以重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>密码有{count:一|两|三|四|五|六}个图案，可以重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>正在出题。</translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>输入一个密码，再按“提交”复制挑战码。</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>请猜的人先别看。输入一个密码，再按“提交”。</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>按“提交”改正，然后接着玩。</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>我会告诉你哪次答错了。</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>没有密码能让第 {rows} 行的线索成立。请选一行改正，或输入你的密码。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>给出这次猜测该得的线索，再按“提交”。</translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>给出我这次猜测该得的线索，再按“提交”。</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>想一个密码。</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>输入猜测，给出它得到的线索，再按“提交”。</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>我在想接下来猜什么。</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>密码藏好了，轮到猜的人了。</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>本局计入 {name} 的战绩。</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>每个位置按顺序各有一条线索。</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>每次猜测都必须符合已有的全部线索。</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>你见过这个密码，所以本局不计战绩。</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>这是 {day}的密码。补玩不影响每日密码的连胜。</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>还剩{count:一|两|三|四|五|六|七|八}次机会。</numerusform>
        </translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>我的机会用完了。</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>再想一个密码，让我再试试。</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>这局真精彩！</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>能难倒我的密码可不多。</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>藏得真好！</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>下一个每日密码在半夜 12 点更新。</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>“解法”会一步步告诉你怎么解。</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>这题真难</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>一次就对！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>运气真好！</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>你还剩 %n 次机会没用呢。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>刚才可是最后一次机会。</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>{count} 连胜！</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>机会用完了</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>破解高手也有失手的时候。“复盘”会告诉你可以怎么猜。</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>未解开</translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>来试试同一道谜题：{challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>来试试同一个密码：{challenge}</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>要放弃这一局吗？你的回答不会保留。</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>要删除所有行，重新开始吗？</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>要放弃这道谜题，看看解法吗？</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>要放弃这一局吗？</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>放弃这一局。</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>删除所有行，重新开始。</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>清空这一行。密码不变，也不计次数。</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>回到单人游戏，不会有损失。</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>开始下一局，不会有损失。</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>这会算输一局。</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>不影响战绩。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>将添加 %n 位玩家：</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>没有名字</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>%n 局新游戏</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n 颗新星星</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>尚未完成的进度</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>这是谁的记录？还要选择的名字：{count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>{name}（已移除）</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>不导入</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>{name} 已经是玩家了，不再添加。如果是另一个人，请加个字母区分。</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>{name}：这位玩家将从头开始。如果想找回被移除的那位，请用“恢复”。</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>给玩家改名</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>要移除 {names} 吗？最近玩的几局没能保存，将会丢失。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>已移除 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>他们的游戏和星星会一直保留，直到你永久删除。</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>已移除的玩家</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>永久删除…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>已恢复 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>要删除 {names} 的所有游戏和星星吗？删除后无法撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>已删除 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>永久删除</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>另外 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>现状</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>上次玩</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>按姓名排序</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>需帮助者在前</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>按日期排序</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>排序</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏记录</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>%n 位玩家需要帮助。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>没有人卡住。</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>Bagels 玩家</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>需要帮助</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已玩局数</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>撤销导入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>已跳过 {name}。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>{name}：这个名字在名单里出现了两次。请加点什么，把两人区分开。</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>已移除的玩家…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>第一位玩家只能改名。</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>要移除 {names} 吗？以后可以在“已移除的玩家”里恢复。</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>新玩家</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>这一行也有 {symbols}，所以在这里得到的线索一样多。</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>我们数出了{length:一|两|三|四}个，正好是整个密码。所以剩下的都排除：{symbols}。</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>你真正的标记在这里已经有矛盾了。停止假设，检查一下吧。</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>图案太多了！</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>数字太多了！</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>{symbol} 没地方可放了！</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>想试一试，就先按“假如”，再点一个亮着的方块。</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>点它的方块。</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>输入它。</translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>看看没划掉的按键</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>关键的一招是“{name}”。</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>在游戏板上划掉或圈出数字。这不算求助。</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>{name} 已经有其中的几局了。</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>如果是交给老师的，请用“改名”写上你的名字，再导出一次。</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>选出你的名字。</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>无法读取此存档</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>还没开始</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>已证明一道困难谜题</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>玩了 %n 局，还没赢过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>卡在“{name}”：放弃了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>卡在“{name}”：{count} 题答对 {right} 题</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>靠帮助或重试</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>{count} 局赢了 {wins} 局</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>日历。用方向键选日期，按回车键打开。</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>游戏记录，最新的在前。按回车键打开复盘。</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>玩完的游戏会显示在这里。</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>查看进度</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>你的进度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>重置此战绩</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>这两行里，有一行线索更多。两行都有 {symbols}，所以看看什么变了。</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>其他线索藏在 {others} 里。这一行没有别的线索了，所以划掉 {symbols}。</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>这不可能是密码：否则第 {row} 行会得到 {instead}，而不是 {clues}。还是想猜它，就再按一次“提交”。</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>如果这是密码，第 {row} 行会得到 {instead}，而不是 {clues}。猜一个符合所有线索的吧。</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>已玩</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>按“提交”！</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>剩下的你能行！</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>随便猜一个，再按“提交”。</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>按“{button}”</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>按亮起的位置</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>按亮起的 {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>打开了！</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>一起打开它</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>再开{count:一|两|三}个就有奖品！</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>把你的发现标出来，再输入密码。</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>试试 {guess}。它可能就是密码。</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>试试 {guess}。它不会猜中，但很适合试探。</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>去开下一个保险箱吧！</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>你来试试！</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>合作成功！</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>这有点难。请大人陪你一起试一个吧。</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>想得金子，就要不用“提示”打开它。</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>收起工具</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>按标记推出的</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件里的玩家</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>把记录加给</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>“导出”把所有人复制到别的电脑，“导入”把他们的记录收回来。</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>新 PIN 码…</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>查看成绩</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>选择把记录保存在哪里</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>请改为复制设置文件夹。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>答错</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>最长连胜</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>有 %n 局是靠帮助赢的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>有 %n 局是补玩的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>第 {number} 次猜中的有 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>几次猜中</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>你赢的时候，平均猜 {mean} 次。</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>电脑几次猜中</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>电脑赢的时候，平均猜 {mean} 次。</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>还没有赢过。</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>连胜 {streak} 局，最长 {best} 局</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>各难度解开的题数</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>不靠帮助玩完一局，就能画出这条线。</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>正在计算…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>你最近没靠帮助玩的 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>要重置“{name}”所有难度的战绩吗？</translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>要重置“{name}”的战绩吗？</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>赢了</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>输了</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>电脑 %n 次猜中</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>电脑没猜中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>%n 次猜中</numerusform>
        </translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>每日密码 · {year} 年{month}</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>{day}：赢了。</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>{day}：靠帮助赢了。</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>{day}：输了。</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>{day}：正在玩。</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>{day}：今天，还没玩。</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>{day}：错过了，还可以补玩。</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>关闭复盘</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>第一次猜测</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>你赢了！再从这次猜测学一点</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>从这次猜测学一点</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>真棒！这是你猜得最好的一次</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>选得不错。这是你猜得最好的一次</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>只剩一个密码，被你找到了。</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>{guess} 符合所有线索，而且正是密码。</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>开头猜 {guess}，不比猜别的差。</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>{guess} 当时可能就是密码，也没有明显更好的猜法。</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>{guess} 不可能猜中，但试探得很好。</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>当时只剩一个密码，就是 {better}。</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>最后一次猜测要符合所有线索，比如 {better}。</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} 不能带来新发现，而 {better} 能。</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>{better} 不可能是密码，但它的线索更能帮你在机会用完前猜中。</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>猜 {better} 能保证在机会用完前猜中，猜 {guess} 就保证不了。</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>猜 {better} 比猜 {guess} 更有希望在机会用完前猜中。</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>猜 {better} 通常比猜 {guess} 更快破解密码。</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>当时已经能划掉 {symbols}，所以 {better} 里就不用了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>当时已经能看出密码里有 {symbols}，所以 {better} 里就用上了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>当时已经能看出 {symbols} 的位置，{better} 就是这样放的。</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>当时已经能看出 {symbols} 不能放在那里。{better} 就避开了。</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>胜率：猜 {guess} 是 {chance}，猜 {best} 是 {best_chance}。</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>平均要猜几次：猜 {guess} 要 {guesses} 次，猜 {best} 要 {best_guesses} 次。</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>回答 {clue}</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>输入数字</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>按彩色按钮</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>排除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>有它(&amp;I)</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>在这(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>不在这(&amp;N)</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>下一个工具</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>已猜各行中的上一个方块</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>已猜各行中的下一个方块</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>标记用方向键选中的方块</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>标记数字</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>把括号放到密码的一个位置上</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>标记工具</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>清除标记(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>假如(&amp;W)</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>停止假设</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>留下与第一个假设相反的标记</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>帮我猜一次(&amp;J)</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>用哪招？</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>做给我看</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>练练这招</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>解法(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>分享(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>把此密码复制为挑战码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>选玩法(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>接受挑战(&amp;P)…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>自定义(&amp;U)…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>进度(&amp;G)</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>往日密码</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>玩家(&amp;A)…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>所有玩家</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>展示本关</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>打印本关…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>打开设置文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>关于 Bagels(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>按“新游戏”旁边的按钮</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>关闭当前打开的内容</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN 码不对。</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>PIN 码至少要有四位数字。</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>请输入老师的 PIN 码。</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>请设置 PIN 码，防止学生打开班级名单、成绩和答案。</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>规则(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>没玩完的游戏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>动画(&amp;M)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>数位名称(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>朗读所有内容(&amp;R)</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>你的这一局会等你回来。</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>仍要关闭</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>你最近玩的几局没能保存，现在关闭就会丢失。</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>{names} 最近玩的几局没能保存，现在关闭就会丢失。</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} 不是 Bagels 导出的文件。</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} 已损坏或不完整。请重新导出。</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>{name} 来自更新版本的 Bagels。请先升级本程序。</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>{name} 太大了：导出文件最大为 {limit} MB。</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>{name} 太大了：导出文件最多包含 {limit} 位玩家。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>date format, where the month comes first</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>yyyy MMMM d</source>
        <comment>date format, where the year comes first</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <comment>as in: Wins: 3</comment>
        <translation>{name}：{value}</translation>
    </message>
    <message>
        <source>{text}.</source>
        <comment>a heading or a row, spoken as a sentence</comment>
        <translation>{text}。</translation>
    </message>
    <message>
        <source>It is not in the code.</source>
        <translation>它不在密码里。</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>它在密码里。</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>它在这个位置。</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>它不在这个位置。</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>在密码里</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>就在这里</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>在密码里，但不在这里</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>不在这里</translation>
    </message>
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>假设</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>在这个位置</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>假如 {symbol} 不在密码里呢？</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>假如 {symbol} 在密码里呢？</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>假如 {symbol} 在第{place:一|二|三|四}位呢？</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>假如 {symbol} 不在第{place:一|二|三|四}位呢？</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>划掉 {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>标记有 {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>标记 {symbol} 在这</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>标记 {symbol} 不在这</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>密码的这个位置该放什么？输入它。</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>现在点密码里的一个位置，在那里标记 {symbol}。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>两位数</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>四位数</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>严格</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日密码</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>往日密码</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>简单谜题</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>中等谜题</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>困难谜题</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>专家谜题</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>专家</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>和朋友玩</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>发起挑战</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>你来出题</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>往日谜题</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>符号可以重复</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>只给个数，同经典规则</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>按顺序，每位一条</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>严格：猜测必须符合线索</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>密码可以用 0 开头</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:一|两|三|四|五|六}个不重复的数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:一|两|三|四|五|六}个不重复的图案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:一|两|三|四|五|六}个数字，可以重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>{count:一|两|三|四|五|六}个图案，可以重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>%n 次机会</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>按位置给线索</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>严格</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>不以 0 开头</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>第 {row} 行：{guess} 得到 {clues}。</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>找不到 {path}，已用最近的完好副本恢复你的存档。</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>你的存档损坏了，已用最近的完好副本恢复。损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>你的存档损坏了，又没有完好的副本，所以战绩从头算起。损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>你的存档有一部分出错，已用最近的完好副本恢复：{wrong}。其余不变。原文件保留为 {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>你的存档有一部分出错，已重置：{wrong}。其余不变。原文件保留为 {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>{path} 是更新版本的 Bagels 写入的，所以保持原样。你可以玩，但这个版本不会保存。</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>无法读取 {path}，所以保持原样。你可以玩，但 Bagels 不会保存。</translation>
    </message>
    <message>
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>这个版本的 Bagels 不支持你上次的玩法或规则，所以打开了另一局。你的游戏和战绩都还在。</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}：{clues}。</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>{row}。第 {place} 位。</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>{guess}：空白。</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>虚线行：{text}</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>这个回答可能有错。</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>第 {number} 行：{text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>不错</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>欠佳</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>失误</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>猜中</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>共 {length} 个，已数出 {count} 个</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>吉他</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>house</source>
        <translation>房子</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>{count:一|两|三|四}个 Fermi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>{count:一|两|三|四}个 Pico</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>图案对，位置也对</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>数字对，位置也对</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>图案对，位置不对</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>数字对，位置不对</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>不在密码里</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>图案都不在密码里</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>数字都不在密码里</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>Fermi：图案对，位置也对。</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>Fermi：数字对，位置也对。</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>Pico：图案对，位置不对。</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>Pico：数字对，位置不对。</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>Bagel：不在密码里。</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>Bagels：图案都不在密码里。</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>Bagels：数字都不在密码里。</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>是哪一个呢？这就要你来猜了！</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>线索不按方块的顺序排。</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>个位</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>没看出 {guess} 会得到 {clues}。</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>十位</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>百位</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>千位</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>万位</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>十万位</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>百万位</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>千万位</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一位</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二位</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>第三位</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>第四位</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>第五位</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>第六位</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>第七位</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>第八位</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>密码不以 0 开头。</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>密码可以用 0 开头。</translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>只剩它们</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>线索用完</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>留下或搬家</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>只剩一处</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>无处可放</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>同一位置</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>换一换</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>加一加</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>假如</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>哪个图案可以划掉？</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>哪个图案一定在密码里？</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>哪个图案要留在原位？</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>哪个图案在密码里，但必须换位置？</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>这个位置该放哪个图案？</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>哪个数字可以划掉？</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>哪个数字一定在密码里？</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>哪个数字要留在原位？</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>哪个数字在密码里，但必须换位置？</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>这个位置该放哪个数字？</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>用上一两个妙招，就能少猜几次。</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>玩得很完美。</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>接近完美。</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>玩得不错。</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>你的运气不太好。</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>你的运气不错。</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>你的标记用上了{tricks}！</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>每天一个密码、一道谜题，大家都一样。</translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;谜题;逻辑;密码;推理;每日;学习;教练;求解器;练习单;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>每次猜测都会得到线索：数字和位置都对是 Fermi，数字对但位置不对是 Pico，全都不对是 Bagels。闯过九关保险箱，再挑战高难度的逻辑谜题。每天都有一个密码，家里或班上的每位玩家都有自己的存档，还有可打印的练习单。</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>认识线索</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>你来证明</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>还没玩完</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>一次学一招。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>按关卡排序</translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>正在学“{stage}”</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>还没开过保险箱，但已解开 %n 道谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>还没开过保险箱。{count} 局赢了 {wins} 局</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>还没开过保险箱</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>独立打开：{count} 个中的 {right} 个</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>用这一招打开几个保险箱</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>那么还有什么一定成立？把它标出来。</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>做一个假设标记。</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>奖品 {done}/{count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>破解保险箱，赢取奖品。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>选择长度、线索和其他规则。</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>用{count:一|两|三|四|五|六|七|八}次机会，猜出{length:一|两|三|四}个不同的数字。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>用{count:一|两|三|四|五|六|七|八}次机会，猜出{length:一|两|三|四}个不同的图案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>今天输了</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>今天赢了</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>看线索，推出唯一的密码。</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>三道题都一次答对！来道更难的？</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>这几道真难。换道简单点的吧？</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>%n 个数字</numerusform>
        </translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>一人藏密码，一人来猜。</translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>用消息传给朋友的密码。</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>让电脑猜你的密码。</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>输入纸上的线索。</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>接受挑战</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>粘贴挑战码或整条消息：</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>想玩什么？</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>猜测和线索</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>{path} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>按键 {digit}</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning}（{key}）</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>有它吗？</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>练习单 {number} 的答案</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>想用投影仪展示，请选“练习单”，再选“以前的练习单”。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>Bagels 练习单</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>保存练习单</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>正在生成练习单…</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>{guess} 不错，{better} 更好一点。</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>{guess} 不符合第 {row} 行，而 {better} 符合。</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>有几次猜测带来的新发现很少。</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>请大人帮忙：这台电脑没有这种语言的语音。请安装 speech-dispatcher、speech-dispatcher-espeak-ng、libva-drm2 和 libpulse0。</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>请大人帮忙：这台电脑没有这种语言的语音。请在系统设置中添加。</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>谜题已完成</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>可打印的 PDF，答案单独成页。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>密码位数</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>谜题数量</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>以前的练习单…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>无法加入“以前的练习单”：{cause}。</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>在“以前的练习单”里可以把它投影出来。</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>专家谜题至少需要三位数。</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>以前的练习单</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>展示</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>无法读取 {path}，已跳过。</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>要从列表中删除练习单 {number} 吗？它的 PDF 会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>例如：密码是 {code}</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>密码</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>我的理由</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>已导入 %n 位玩家。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>撤销重置</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>要重置每日密码的战绩（包括补玩的）吗？</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>玩过的游戏仍在历史记录里，而且可以撤销。</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>每个位置都填好了。按“提交”。</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>关闭练习单</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>下一题</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>这一步要做的是别的标记。再试一次，或者按“下一步”。</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>练习单 {number} · 第 {page} 页</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>写出每一行得到的线索。</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>密码里的数字不会重复。</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>密码由{count:一|两|三|四}个不同的图案组成。</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>密码由{count:一|两|三|四}个不同的数字组成。</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>它不以 {zero} 开头。</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>只有一个密码符合。在表格里，把不可能的划掉，给肯定对的打钩。</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>谜题或关卡</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>练习单 {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道谜题</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>第 {number} 题 · {name}</translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>接着用“{trick}”。</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>对第 {row} 行用“{trick}”。</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>这样，第 {row} 行就得不到它的线索了。</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>密码里有 {symbols}。</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>密码里有 {symbols}，但不在那里。</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>划掉 {symbols}。</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>密码破解游戏</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>根据线索猜出密码</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>桌面快捷方式</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>Bagels 正在运行。请先关闭，然后重试。</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>SimpChinese</translation>
    </message>
</context>
</TS>
