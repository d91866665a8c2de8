<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name></name>
    <message>
        <source>Bagels! Nothing in this row is in the code. Cross out {symbols}.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>‏Bagels! لا شيء من هذا الصف في الشفرة. اشطب {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Bagels, so they are not in the code. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} نالت Bagels، إذن ليست في الشفرة. اشطبها.</numerusform>
            <numerusform>‏{symbols} نال Bagel، إذن ليس في الشفرة. اشطبه.</numerusform>
            <numerusform>‏{symbols} نالا Bagels، إذن ليسا في الشفرة. اشطبهما.</numerusform>
            <numerusform>‏{symbols} نالت Bagels، إذن ليست في الشفرة. اشطبها.</numerusform>
            <numerusform>‏{symbols} نالت Bagels، إذن ليست في الشفرة. اشطبها.</numerusform>
            <numerusform>‏{symbols} نالت Bagels، إذن ليست في الشفرة. اشطبها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues, one for every tile.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة، لكل بطاقة دليل.</numerusform>
            <numerusform>لهذا الصف دليل واحد، لبطاقته الوحيدة.</numerusform>
            <numerusform>لهذا الصف دليلان، لكل بطاقة دليل.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة، لكل بطاقة دليل.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة، لكل بطاقة دليل.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة، لكل بطاقة دليل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {others} crossed out, only {symbols} are left to earn this row&apos;s {count:one|two|three|four} clues.</source>
        <comment>as in: 2 and 3; 4 and 5; two</comment>
        <translation>
            <numerusform>بعد شطب {others}، لم يبقَ إلا {symbols} لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}.</numerusform>
            <numerusform>بعد شطب {others}، بقي {symbols} وحده، فدليل هذا الصف له.</numerusform>
            <numerusform>بعد شطب {others}، بقي {symbols} فقط، فالدليلان لهما.</numerusform>
            <numerusform>بعد شطب {others}، لم يبقَ إلا {symbols} لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}.</numerusform>
            <numerusform>بعد شطب {others}، لم يبقَ إلا {symbols} لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}.</numerusform>
            <numerusform>بعد شطب {others}، لم يبقَ إلا {symbols} لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in this row.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في هذا الصف إلا {symbols}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
            <numerusform>إذن {symbols} في الشفرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Picos, so they go somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>إذن {symbols} في الشفرة. نالت Pico، فلها أماكن أخرى.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نال Pico، فله مكان آخر.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالا Pico، فلهما مكانان آخران.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Pico، فلها أماكن أخرى.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Pico، فلها أماكن أخرى.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Pico، فلها أماكن أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So {symbols} are in the code. They earned Fermis, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>إذن {symbols} في الشفرة. نالت Fermi، فتبقى في أماكنها.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نال Fermi، فيبقى في مكانه.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالا Fermi، فيبقيان في مكانيهما.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Fermi، فتبقى في أماكنها.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Fermi، فتبقى في أماكنها.</numerusform>
            <numerusform>إذن {symbols} في الشفرة. نالت Fermi، فتبقى في أماكنها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything but {symbols} is crossed out. So they are all in the code.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن كلها في الشفرة.</numerusform>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن هو في الشفرة.</numerusform>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن كلاهما في الشفرة.</numerusform>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن كلها في الشفرة.</numerusform>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن كلها في الشفرة.</numerusform>
            <numerusform>كل شيء مشطوب إلا {symbols}. إذن كلها في الشفرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{others} already has this place in the code. So {symbols} cannot earn a Fermi here.</source>
        <comment>as in: 3; 4</comment>
        <translation>‏{others} يشغل هذا المكان في الشفرة. إذن {symbols} لا يمكن أن ينال Fermi هنا.</translation>
    </message>
    <message>
        <source>{symbols} already has another place in the code. So it cannot earn a Fermi here.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} له مكان آخر في الشفرة. إذن لا يمكن أن ينال Fermi هنا.</translation>
    </message>
    <message>
        <source>{symbols} is marked Not Here. So it cannot earn a Fermi in this row.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} عليه علامة «ليس هنا». إذن لا يمكن أن ينال Fermi في هذا الصف.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s Fermis. So they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لم يبقَ إلا {symbols} لنيل أدلة Fermi في هذا الصف. إذن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل دليل Fermi في هذا الصف. إذن يبقى في مكانه.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل دليلَي Fermi في هذا الصف. إذن يبقيان في مكانيهما.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل أدلة Fermi في هذا الصف. إذن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل أدلة Fermi في هذا الصف. إذن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل أدلة Fermi في هذا الصف. إذن تبقى في أماكنها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, so this row&apos;s {count:one|two|three|four} clues are already taken.</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة، إذن أدلة هذا الصف {count:الواحد|الاثنان|الثلاثة|الأربعة} محجوزة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، إذن دليل هذا الصف الوحيد محجوز.</numerusform>
            <numerusform>‏{symbols} في الشفرة، إذن دليلا هذا الصف محجوزان.</numerusform>
            <numerusform>‏{symbols} في الشفرة، إذن أدلة هذا الصف {count:الواحد|الاثنان|الثلاثة|الأربعة} محجوزة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، إذن أدلة هذا الصف {count:الواحد|الاثنان|الثلاثة|الأربعة} محجوزة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، إذن أدلة هذا الصف {count:الواحد|الاثنان|الثلاثة|الأربعة} محجوزة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves no clue for {symbols}. Cross them out.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبها.</numerusform>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبه.</numerusform>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبهما.</numerusform>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبها.</numerusform>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبها.</numerusform>
            <numerusform>فلا يبقى دليل يناله {symbols}. اشطبها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} fill the whole code. Cross out all the others.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>‏{symbols} تملأ الشفرة كلها. اشطب كل الباقي.</numerusform>
            <numerusform>‏{symbols} يملأ الشفرة كلها. اشطب كل الباقي.</numerusform>
            <numerusform>‏{symbols} يملآن الشفرة كلها. اشطب كل الباقي.</numerusform>
            <numerusform>‏{symbols} تملأ الشفرة كلها. اشطب كل الباقي.</numerusform>
            <numerusform>‏{symbols} تملأ الشفرة كلها. اشطب كل الباقي.</numerusform>
            <numerusform>‏{symbols} تملأ الشفرة كلها. اشطب كل الباقي.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in their right places, so this row&apos;s Fermis are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في أماكنها الصحيحة، إذن أدلة Fermi في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} في مكانه الصحيح، إذن دليل Fermi في هذا الصف محجوز.</numerusform>
            <numerusform>‏{symbols} في مكانيهما الصحيحين، إذن دليلا Fermi في هذا الصف محجوزان.</numerusform>
            <numerusform>‏{symbols} في أماكنها الصحيحة، إذن أدلة Fermi في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} في أماكنها الصحيحة، إذن أدلة Fermi في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} في أماكنها الصحيحة، إذن أدلة Fermi في هذا الصف محجوزة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} go somewhere else in the code, so this row&apos;s Picos are already taken.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} لها أماكن أخرى في الشفرة، إذن أدلة Pico في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} له مكان آخر في الشفرة، إذن دليل Pico في هذا الصف محجوز.</numerusform>
            <numerusform>‏{symbols} لهما مكانان آخران في الشفرة، إذن دليلا Pico في هذا الصف محجوزان.</numerusform>
            <numerusform>‏{symbols} لها أماكن أخرى في الشفرة، إذن أدلة Pico في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} لها أماكن أخرى في الشفرة، إذن أدلة Pico في هذا الصف محجوزة.</numerusform>
            <numerusform>‏{symbols} لها أماكن أخرى في الشفرة، إذن أدلة Pico في هذا الصف محجوزة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Pico. So they are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هو في مكانه الصحيح: يبقى فيه.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هما في مكانيهما الصحيحين.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Pico. إذن هي في أماكنها الصحيحة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Fermis. They are in the right places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Fermi. هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فينال Fermi. هو في مكانه الصحيح: يبقى فيه.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فينالان Fermi. هما في مكانيهما الصحيحين.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Fermi. هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Fermi. هي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Fermi. هي في أماكنها الصحيحة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in, and this row has no Fermi. So they are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هو في مكان خاطئ: ينتقل منه.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هما في مكانين خاطئين.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة، وليس لهذا الصف Fermi. إذن هي في أماكن خاطئة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in too, so they get the Picos. They are in the wrong places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Pico. هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فينال Pico. هو في مكان خاطئ: ينتقل منه.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فينالان Pico. هما في مكانين خاطئين.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Pico. هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Pico. هي في أماكن خاطئة.</numerusform>
            <numerusform>‏{symbols} في الشفرة أيضًا، فتنال Pico. هي في أماكن خاطئة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Fermis here, so they stay right there.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} نالت Fermi هنا، إذن تبقى في أماكنها.</numerusform>
            <numerusform>‏{symbols} نال Fermi هنا، إذن يبقى في مكانه.</numerusform>
            <numerusform>‏{symbols} نالا Fermi هنا، إذن يبقيان في مكانيهما.</numerusform>
            <numerusform>‏{symbols} نالت Fermi هنا، إذن تبقى في أماكنها.</numerusform>
            <numerusform>‏{symbols} نالت Fermi هنا، إذن تبقى في أماكنها.</numerusform>
            <numerusform>‏{symbols} نالت Fermi هنا، إذن تبقى في أماكنها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earned Picos here. They are in the code, but somewhere else.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} نالت Pico هنا. هي في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>‏{symbols} نال Pico هنا. هو في الشفرة، لكن في مكان آخر.</numerusform>
            <numerusform>‏{symbols} نالا Pico هنا. هما في الشفرة، لكن في مكانين آخرين.</numerusform>
            <numerusform>‏{symbols} نالت Pico هنا. هي في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>‏{symbols} نالت Pico هنا. هي في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>‏{symbols} نالت Pico هنا. هي في الشفرة، لكن في أماكن أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this game, the code never starts with {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>في هذه الجولة، لا يأتي {symbols} في أول الشفرة أبدًا.</translation>
    </message>
    <message>
        <source>{symbols} is in the code, and the other places are taken. It goes here.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} في الشفرة، وبقية الأماكن مشغولة. مكانه هنا.</translation>
    </message>
    <message numerus="yes">
        <source>Something must go in this place. But {symbols} are marked Not Here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليها علامة «ليس هنا».</numerusform>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليه علامة «ليس هنا».</numerusform>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليهما علامة «ليس هنا».</numerusform>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليها علامة «ليس هنا».</numerusform>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليها علامة «ليس هنا».</numerusform>
            <numerusform>لا بد من شيء في هذا المكان. لكن {symbols} عليها علامة «ليس هنا».</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {symbols} is left for this place, so it goes here.</source>
        <comment>as in: 4</comment>
        <translation>لم يبقَ لهذا المكان إلا {symbols}، إذن مكانه هنا.</translation>
    </message>
    <message>
        <source>This row has no Fermi. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>ليس لهذا الصف Fermi. فإن كان {symbols} في الشفرة، وجب أن ينتقل إلى مكان آخر.</translation>
    </message>
    <message>
        <source>Only Pico is left. So if {symbols} is in the code, it must move somewhere else.</source>
        <comment>as in: 4</comment>
        <translation>لم يبقَ إلا Pico. فإن كان {symbols} في الشفرة، وجب أن ينتقل إلى مكان آخر.</translation>
    </message>
    <message>
        <source>But every other place is taken, by {others}. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>لكن بقية الأماكن يشغلها {others}. اشطب {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has no Pico. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>ليس لهذا الصف Pico. فما كان من {symbols} في الشفرة، وجب أن يبقى في مكانه.</numerusform>
            <numerusform>ليس لهذا الصف Pico. فإن كان {symbols} في الشفرة، وجب أن يبقى في هذا المكان.</numerusform>
            <numerusform>ليس لهذا الصف Pico. فما كان من {symbols} في الشفرة، وجب أن يبقى في مكانه.</numerusform>
            <numerusform>ليس لهذا الصف Pico. فما كان من {symbols} في الشفرة، وجب أن يبقى في مكانه.</numerusform>
            <numerusform>ليس لهذا الصف Pico. فما كان من {symbols} في الشفرة، وجب أن يبقى في مكانه.</numerusform>
            <numerusform>ليس لهذا الصف Pico. فما كان من {symbols} في الشفرة، وجب أن يبقى في مكانه.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only Fermi is left. So if {symbols} are in the code, they must stay in these places.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لم يبقَ إلا Fermi. فإن كانت {symbols} في الشفرة، وجب أن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا Fermi. فإن كان {symbols} في الشفرة، وجب أن يبقى في هذا المكان.</numerusform>
            <numerusform>لم يبقَ إلا Fermi. فإن كان {symbols} في الشفرة، وجب أن يبقيا في مكانيهما.</numerusform>
            <numerusform>لم يبقَ إلا Fermi. فإن كانت {symbols} في الشفرة، وجب أن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا Fermi. فإن كانت {symbols} في الشفرة، وجب أن تبقى في أماكنها.</numerusform>
            <numerusform>لم يبقَ إلا Fermi. فإن كانت {symbols} في الشفرة، وجب أن تبقى في أماكنها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But {others} already have those places. Cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4 and 5</comment>
        <translation>
            <numerusform>لكن {others} تشغل تلك الأماكن. اشطب {symbols}.</numerusform>
            <numerusform>لكن {others} يشغل ذلك المكان. اشطب {symbols}.</numerusform>
            <numerusform>لكن {others} يشغلان هذين المكانين. اشطب {symbols}.</numerusform>
            <numerusform>لكن {others} تشغل تلك الأماكن. اشطب {symbols}.</numerusform>
            <numerusform>لكن {others} تشغل تلك الأماكن. اشطب {symbols}.</numerusform>
            <numerusform>لكن {others} تشغل تلك الأماكن. اشطب {symbols}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{symbols} cannot both stay in that place and leave it. So it is not in the code.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} لا يمكن أن يبقى في ذلك المكان ويغادره معًا. إذن ليس في الشفرة.</translation>
    </message>
    <message>
        <source>{symbols} cannot earn a Pico in this row either. So it must stay in this place too.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} لا يمكن أن ينال Pico في هذا الصف أيضًا. إذن يجب أن يبقى في هذا المكان كذلك.</translation>
    </message>
    <message>
        <source>But {symbols} cannot be in two places at once. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>لكن {symbols} لا يمكن أن يكون في مكانين معًا. اشطبه.</translation>
    </message>
    <message>
        <source>The code has empty places. These rows try {symbols} in one after the other.</source>
        <comment>as in: 4</comment>
        <translation>في الشفرة أماكن فارغة. هذه الصفوف تجرّب {symbols} فيها، مكانًا بعد مكان.</translation>
    </message>
    <message>
        <source>It never earned a Fermi, so each of those places is wrong for {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>لم ينل Fermi قط، إذن لا يناسب {symbols} أي من تلك الأماكن.</translation>
    </message>
    <message>
        <source>So there is nowhere for {symbols} to go. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>إذن لا يجد {symbols} أي مكان. اشطبه.</translation>
    </message>
    <message>
        <source>The lower row has {symbols} instead of {others}, and as many clues.</source>
        <comment>as in: 4; 3</comment>
        <translation>في الصف الأسفل {symbols} بدل {others}، وعدد الأدلة نفسه.</translation>
    </message>
    <message>
        <source>{others} is in the code, so {symbols} must be in the code too.</source>
        <comment>as in: 3; 4</comment>
        <translation>‏{others} في الشفرة، إذن لا بد أن {symbols} فيها أيضًا.</translation>
    </message>
    <message>
        <source>Let&apos;s count what is in the code. So far we know {count:one|two|three|four}: {symbols}.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>لنعدّ ما في الشفرة. نعرف حتى الآن {count:واحدًا|اثنين|ثلاثة|أربعة}: {symbols}.</translation>
    </message>
    <message numerus="yes">
        <source>This row has {count:one|two|three|four} clues. So {count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة} أدلة. إذن {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} في الشفرة.</numerusform>
            <numerusform>لهذا الصف دليل واحد. إذن واحد من {symbols} في الشفرة.</numerusform>
            <numerusform>لهذا الصف دليلان. إذن اثنان من {symbols} في الشفرة.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة} أدلة. إذن {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} في الشفرة.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة} أدلة. إذن {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} في الشفرة.</numerusform>
            <numerusform>لهذا الصف {count:واحد|اثنان|ثلاثة|أربعة} أدلة. إذن {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} في الشفرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row&apos;s clues say that {count:one|two|three|four} of {symbols} are in too. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>أدلة هذا الصف تقول إن {count:واحدًا|اثنين|ثلاثة|أربعة} من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>دليل هذا الصف يقول إن واحدًا من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>دليلا هذا الصف يقولان إن اثنين من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>أدلة هذا الصف تقول إن {count:واحدًا|اثنين|ثلاثة|أربعة} من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>أدلة هذا الصف تقول إن {count:واحدًا|اثنين|ثلاثة|أربعة} من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>أدلة هذا الصف تقول إن {count:واحدًا|اثنين|ثلاثة|أربعة} من {symbols} في الشفرة أيضًا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides {others}, {count:one|two|three|four} of {symbols} must earn clues here. That is {total:one|two|three|four} altogether.</source>
        <comment>as in: 3; two; 4, 5 and 6; three</comment>
        <translation>
            <numerusform>إلى جانب {others}، لا بد أن ينال {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} أدلة هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>إلى جانب {others}، لا بد أن ينال واحد من {symbols} دليلًا هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>إلى جانب {others}، لا بد أن ينال اثنان من {symbols} دليلين هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>إلى جانب {others}، لا بد أن ينال {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} أدلة هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>إلى جانب {others}، لا بد أن ينال {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} أدلة هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
            <numerusform>إلى جانب {others}، لا بد أن ينال {count:واحد|اثنان|ثلاثة|أربعة} من {symbols} أدلة هنا. المجموع {total:واحد|اثنان|ثلاثة|أربعة}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We need {count:one|two|three|four} more. Apart from what we counted, only {symbols} are left. So they are in.</source>
        <comment>as in: two; 4 and 5</comment>
        <translation>
            <numerusform>ينقصنا {count:واحد|اثنان|ثلاثة|أربعة}. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>ينقصنا واحد. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هو في الشفرة.</numerusform>
            <numerusform>ينقصنا اثنان. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هما في الشفرة.</numerusform>
            <numerusform>ينقصنا {count:واحد|اثنان|ثلاثة|أربعة}. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>ينقصنا {count:واحد|اثنان|ثلاثة|أربعة}. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>ينقصنا {count:واحد|اثنان|ثلاثة|أربعة}. وبعد ما عددناه، لم يبقَ إلا {symbols}. إذن هي في الشفرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} can earn a clue in both rows. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هو في الشفرة.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هما في الشفرة.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هي في الشفرة.</numerusform>
            <numerusform>لا يمكن أن ينال دليلًا في كلا الصفين إلا {symbols}. إذن هي في الشفرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is out, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>لنتخيل أن {symbols} خارج الشفرة، ولنرَ ما يحدث.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} is in the code, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>لنتخيل أن {symbols} في الشفرة، ولنرَ ما يحدث.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} does not go here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>لنتخيل أن {symbols} ليس مكانه هنا، ولنرَ ما يحدث.</translation>
    </message>
    <message>
        <source>Let&apos;s pretend that {symbols} goes here, and see what happens.</source>
        <comment>as in: 4</comment>
        <translation>لنتخيل أن {symbols} مكانه هنا، ولنرَ ما يحدث.</translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a clue here. That is more clues than this row has!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لكن عندها سينال كل من {symbols} دليلًا هنا. وأدلة هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال {symbols} دليلًا هنا، وليس لهذا الصف أي دليل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} دليلًا هنا. وأدلة هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} دليلًا هنا. وأدلة هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} دليلًا هنا. وأدلة هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} دليلًا هنا. وأدلة هذا الصف أقل!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Fermi here. That is too many Fermis for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Fermi. وعدد Fermi في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال {symbols} هنا Fermi، وليس لهذا الصف أي Fermi!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Fermi. وعدد Fermi في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Fermi. وعدد Fermi في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Fermi. وعدد Fermi في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Fermi. وعدد Fermi في هذا الصف أقل!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would each earn a Pico here. That is too many Picos for this row!</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Pico. وعدد Pico في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال {symbols} هنا Pico، وليس لهذا الصف أي Pico!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Pico. وعدد Pico في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Pico. وعدد Pico في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Pico. وعدد Pico في هذا الصف أقل!</numerusform>
            <numerusform>لكن عندها سينال كل من {symbols} هنا Pico. وعدد Pico في هذا الصف أقل!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But with {symbols} crossed out, too few tiles are left to earn this row&apos;s {count:one|two|three|four} clues!</source>
        <comment>as in: 4 and 5; two</comment>
        <translation>
            <numerusform>لكن بعد شطب {symbols}، لا تكفي البطاقات الباقية لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}!</numerusform>
            <numerusform>لكن بعد شطب {symbols}، لا يبقى شيء لنيل دليل هذا الصف!</numerusform>
            <numerusform>لكن بعد شطب {symbols}، لا تكفي البطاقات الباقية لنيل دليلَي هذا الصف!</numerusform>
            <numerusform>لكن بعد شطب {symbols}، لا تكفي البطاقات الباقية لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}!</numerusform>
            <numerusform>لكن بعد شطب {symbols}، لا تكفي البطاقات الباقية لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}!</numerusform>
            <numerusform>لكن بعد شطب {symbols}، لا تكفي البطاقات الباقية لنيل أدلة هذا الصف {count:الواحد|الاثنين|الثلاثة|الأربعة}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Fermis!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Fermi في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا يبقى شيء لنيل دليل Fermi في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل دليلَي Fermi في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Fermi في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Fermi في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Fermi في هذا الصف!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} earn Fermis in this row. So they cannot be its Picos.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} تنال Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيرها.</numerusform>
            <numerusform>‏{symbols} ينال Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيره.</numerusform>
            <numerusform>‏{symbols} ينالان Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيرهما.</numerusform>
            <numerusform>‏{symbols} تنال Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيرها.</numerusform>
            <numerusform>‏{symbols} تنال Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيرها.</numerusform>
            <numerusform>‏{symbols} تنال Fermi في هذا الصف. إذن لا بد أن Pico من نصيب غيرها.</numerusform>
        </translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} would have to move. But the other places are taken, by {others}.</source>
        <comment>as in: 4; 2 and 3</comment>
        <translation>‏{symbols} يجب أن ينتقل لينال Pico. لكن بقية الأماكن يشغلها {others}.</translation>
    </message>
    <message>
        <source>To earn a Pico, {symbols} must move. But it is marked Not Here in each other empty place.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} يجب أن ينتقل لينال Pico. لكن عليه علامة «ليس هنا» في كل مكان فارغ آخر.</translation>
    </message>
    <message numerus="yes">
        <source>But then too few tiles are left to earn this row&apos;s {count:one|two|three|four} Picos!</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Pico في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا يبقى شيء لنيل دليل Pico في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل دليلَي Pico في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Pico في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Pico في هذا الصف!</numerusform>
            <numerusform>لكن عندها لا تكفي البطاقات الباقية لنيل {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أدلة Pico في هذا الصف!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But then {symbols} would all be in the code. It has only {count:one|two|three|four} places!</source>
        <comment>as in: 4, 5, 6 and 7; three</comment>
        <translation>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أماكن!</numerusform>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا مكان واحد!</numerusform>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا مكانان!</numerusform>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أماكن!</numerusform>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أماكن!</numerusform>
            <numerusform>لكن عندها يكون {symbols} معًا في الشفرة. وليس فيها إلا {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أماكن!</numerusform>
        </translation>
    </message>
    <message>
        <source>But {symbols} is in the code, and it is marked Not Here in each place left for it!</source>
        <comment>as in: 4</comment>
        <translation>لكن {symbols} في الشفرة، وعليه علامة «ليس هنا» في كل مكان بقي له!</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is in went wrong. So {symbols} is really out. Cross it out.</source>
        <comment>as in: 4</comment>
        <translation>تخيّلنا أن {symbols} في الشفرة فلم يصحّ. إذن {symbols} خارجها حقًا. اشطبه.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} is out went wrong. So {symbols} is really in the code.</source>
        <comment>as in: 4</comment>
        <translation>تخيّلنا أن {symbols} خارج الشفرة فلم يصحّ. إذن {symbols} فيها حقًا.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} goes here went wrong. So {symbols} really cannot go here.</source>
        <comment>as in: 4</comment>
        <translation>تخيّلنا أن {symbols} مكانه هنا فلم يصحّ. إذن {symbols} لا يمكن أن يكون هنا.</translation>
    </message>
    <message>
        <source>Pretending that {symbols} does not go here went wrong. So {symbols} really goes here.</source>
        <comment>as in: 4</comment>
        <translation>تخيّلنا أن {symbols} ليس مكانه هنا فلم يصحّ. إذن {symbols} مكانه هنا حقًا.</translation>
    </message>
    <message>
        <source>This pretend mark on {symbols} does not follow from the ones before it.</source>
        <comment>as in: 4</comment>
        <translation>هذه العلامة الخيالية على {symbols} لا تنتج عن العلامات التي قبلها.</translation>
    </message>
    <message>
        <source>No row breaks, so this proves nothing yet. Stop pretending, and try another mark.</source>
        <translation>لم ينكسر أي صف، فهذا لا يثبت شيئًا بعد. أوقف التخيل وجرّب علامة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, and already in their right places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، وهي في أماكنها الصحيحة.</numerusform>
            <numerusform>واحد من بين {symbols} في الشفرة، وهو في مكانه الصحيح.</numerusform>
            <numerusform>اثنان من بين {symbols} في الشفرة، وهما في مكانيهما الصحيحين.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، وهي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، وهي في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، وهي في أماكنها الصحيحة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code, but in other places.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>واحد من بين {symbols} في الشفرة، لكن في مكان آخر.</numerusform>
            <numerusform>اثنان من بين {symbols} في الشفرة، لكن في مكانين آخرين.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، لكن في أماكن أخرى.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة، لكن في أماكن أخرى.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} of {symbols} are in the code.</source>
        <comment>as in: two; 4, 5 and 6</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة.</numerusform>
            <numerusform>واحد من بين {symbols} في الشفرة.</numerusform>
            <numerusform>اثنان من بين {symbols} في الشفرة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من بين {symbols} في الشفرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {count:one|two|three|four} of them are already in their right places.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} منها فقط في أماكنها الصحيحة.</numerusform>
            <numerusform>واحد منها فقط في مكانه الصحيح.</numerusform>
            <numerusform>اثنان منها فقط في مكانيهما الصحيحين.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} منها فقط في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} منها فقط في أماكنها الصحيحة.</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} منها فقط في أماكنها الصحيحة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only these {count:one|two|three|four|five|six} codes fit every clue. One of them is the secret.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>هذه الشفرات {count:الواحدة|الاثنتان|الثلاث|الأربع|الخمس|الست} فقط توافق كل الأدلة. إحداها هي السر.</numerusform>
            <numerusform>هذه الشفرة وحدها توافق كل الأدلة.</numerusform>
            <numerusform>هاتان الشفرتان فقط توافقان كل الأدلة. إحداهما هي السر.</numerusform>
            <numerusform>هذه الشفرات {count:الواحدة|الاثنتان|الثلاث|الأربع|الخمس|الست} فقط توافق كل الأدلة. إحداها هي السر.</numerusform>
            <numerusform>هذه الشفرات {count:الواحدة|الاثنتان|الثلاث|الأربع|الخمس|الست} فقط توافق كل الأدلة. إحداها هي السر.</numerusform>
            <numerusform>هذه الشفرات {count:الواحدة|الاثنتان|الثلاث|الأربع|الخمس|الست} فقط توافق كل الأدلة. إحداها هي السر.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a tough one! None of my tricks works here.</source>
        <translation>هذا صعب! لا تنفع هنا أي حيلة من حيلي.</translation>
    </message>
    <message>
        <source>So here is a little help: {symbols} goes here.</source>
        <comment>as in: 4</comment>
        <translation>إليك إذن مساعدة صغيرة: {symbols} مكانه هنا.</translation>
    </message>
    <message>
        <source>You crossed out {symbols}. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>لقد شطبت {symbols}. لنتحقق من ذلك.</translation>
    </message>
    <message>
        <source>You marked that {symbols} is in the code. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>علامتك تقول إن {symbols} في الشفرة. لنتحقق من ذلك.</translation>
    </message>
    <message>
        <source>You marked that {symbols} goes in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>علامتك تقول إن {symbols} في هذا المكان. لنتحقق من ذلك.</translation>
    </message>
    <message>
        <source>You marked that {symbols} cannot go in this place. Let&apos;s check that.</source>
        <comment>as in: 4</comment>
        <translation>علامتك تقول إن {symbols} لا يمكن أن يكون في هذا المكان. لنتحقق من ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in the code, these rows could not all get their clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن تنال هذه الصفوف كلها أدلتها.</numerusform>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن ينال هذا الصف أدلته.</numerusform>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن ينال هذان الصفان معًا أدلتهما.</numerusform>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن تنال هذه الصفوف كلها أدلتها.</numerusform>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن تنال هذه الصفوف كلها أدلتها.</numerusform>
            <numerusform>لو لم يكن {symbols} في الشفرة، لما أمكن أن تنال هذه الصفوف كلها أدلتها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in the code, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة هذا الصف.</numerusform>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة أحد هذين الصفين.</numerusform>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في الشفرة، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة هذا الصف.</numerusform>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة أحد هذين الصفين.</numerusform>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو كان {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without {symbols} in this place, one of these rows would have different clues.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة هذا الصف.</numerusform>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة أحد هذين الصفين.</numerusform>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
            <numerusform>لو لم يكن {symbols} في هذا المكان، لاختلفت أدلة أحد هذه الصفوف.</numerusform>
        </translation>
    </message>
    <message>
        <source>No code could have that mark on {symbols} and your other marks too.</source>
        <comment>as in: 4</comment>
        <translation>لا شفرة توافق تلك العلامة على {symbols} وبقية علاماتك معًا.</translation>
    </message>
    <message>
        <source>So let&apos;s rub out that mark on {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>فلنمسح إذن تلك العلامة عن {symbols}.</translation>
    </message>
    <message>
        <source>With these marks, this row cannot earn its clues!</source>
        <translation>مع هذه العلامات، لا يمكن أن ينال هذا الصف أدلته!</translation>
    </message>
    <message>
        <source>Tab moves between the board and the buttons.</source>
        <translation>ينقلك مفتاح Tab بين اللوحة والأزرار.</translation>
    </message>
    <message>
        <source>Good, it broke!</source>
        <comment>a row, by pretending</comment>
        <translation>رائع، ظهر تناقض!</translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, in the same places. Each earns a Fermi.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة، في الأماكن نفسها. فينال كل منها Fermi.</numerusform>
            <numerusform>‏{symbols} في الشفرة، في المكان نفسه. فينال Fermi.</numerusform>
            <numerusform>‏{symbols} في الشفرة، في المكانين نفسيهما. فينال كل منهما Fermi.</numerusform>
            <numerusform>‏{symbols} في الشفرة، في الأماكن نفسها. فينال كل منها Fermi.</numerusform>
            <numerusform>‏{symbols} في الشفرة، في الأماكن نفسها. فينال كل منها Fermi.</numerusform>
            <numerusform>‏{symbols} في الشفرة، في الأماكن نفسها. فينال كل منها Fermi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are in the code, but in other places. Each earns a Pico.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} في الشفرة، لكن في أماكن أخرى. فينال كل منها Pico.</numerusform>
            <numerusform>‏{symbols} في الشفرة، لكن في مكان آخر. فينال Pico.</numerusform>
            <numerusform>‏{symbols} في الشفرة، لكن في مكانين آخرين. فينال كل منهما Pico.</numerusform>
            <numerusform>‏{symbols} في الشفرة، لكن في أماكن أخرى. فينال كل منها Pico.</numerusform>
            <numerusform>‏{symbols} في الشفرة، لكن في أماكن أخرى. فينال كل منها Pico.</numerusform>
            <numerusform>‏{symbols} في الشفرة، لكن في أماكن أخرى. فينال كل منها Pico.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{symbols} are not in the code, so they earn nothing.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>‏{symbols} ليست في الشفرة، فلا تنال شيئًا.</numerusform>
            <numerusform>‏{symbols} ليس في الشفرة، فلا ينال شيئًا.</numerusform>
            <numerusform>‏{symbols} ليسا في الشفرة، فلا ينالان شيئًا.</numerusform>
            <numerusform>‏{symbols} ليست في الشفرة، فلا تنال شيئًا.</numerusform>
            <numerusform>‏{symbols} ليست في الشفرة، فلا تنال شيئًا.</numerusform>
            <numerusform>‏{symbols} ليست في الشفرة، فلا تنال شيئًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in this row is in the code. That is called Bagels.</source>
        <translation>لا شيء من هذا الصف في الشفرة. وهذا نسمّيه Bagels.</translation>
    </message>
    <message>
        <source>fits every clue</source>
        <comment>beside a code that is being tried</comment>
        <translation>توافق كل الأدلة</translation>
    </message>
    <message>
        <source>fits what is lit</source>
        <comment>beside a code that is being tried</comment>
        <translation>توافق ما هو مضاء</translation>
    </message>
    <message>
        <source>a better guess</source>
        <comment>beside a code, in a review</comment>
        <translation>تخمين أفضل</translation>
    </message>
    <message>
        <source>Fill every place first: the row still has a blank.</source>
        <translation>املأ كل الأماكن أولًا: ما زال في الصف فراغ.</translation>
    </message>
    <message>
        <source>That is already in the row. Nothing may be used twice.</source>
        <translation>هذا موجود في الصف من قبل. لا يجوز استخدام شيء مرتين.</translation>
    </message>
    <message>
        <source>You already tried {guess} in row {row}. Type another guess.</source>
        <comment>as in: 462; 2</comment>
        <translation>سبق أن جرّبت {guess} في الصف {row}. اكتب تخمينًا آخر.</translation>
    </message>
    <message>
        <source>Under these rules, no code or guess starts with {symbol}.</source>
        <comment>as in: 4</comment>
        <translation>في هذه القواعد، لا يأتي {symbol} في أول أي شفرة أو تخمين.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>لو كانت هذه هي الشفرة، لنال الصف {row} عندها {instead}، وليس {clues}. حاول ثانية.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. This is a new game.</source>
        <comment>as in: 462</comment>
        <translation>استسلمت في الجولة السابقة. كانت شفرتها {code}. هذه جولة جديدة.</translation>
    </message>
    <message>
        <source>You gave up the last game. Its code was {code}. Back to solo play.</source>
        <comment>as in: 462</comment>
        <translation>استسلمت في الجولة السابقة. كانت شفرتها {code}. عدنا إلى اللعب الفردي.</translation>
    </message>
    <message>
        <source>Back to solo play.</source>
        <translation>عدنا إلى اللعب الفردي.</translation>
    </message>
    <message>
        <source>Answer first: Fermi, Pico or Bagels.</source>
        <translation>أجب أولًا: Fermi أو Pico أو Bagels.</translation>
    </message>
    <message>
        <source>Give one clue for each place first.</source>
        <translation>أعطِ دليلًا لكل مكان أولًا.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with every other place right, a Pico has nowhere else to go.</source>
        <translation>هذه الإجابة مستحيلة: إذا صحّت بقية الأماكن، فلن يجد Pico مكانًا ينتقل إليه.</translation>
    </message>
    <message>
        <source>That answer cannot occur: with only ten symbols, the guess and your code must share at least {count:one|two|three|four|five|six}.</source>
        <translation>هذه الإجابة مستحيلة: الرموز عشرة فقط، فلا بد أن يشترك التخمين وشفرتك في {count:واحد|اثنين|ثلاثة|أربعة|خمسة|ستة} منها على الأقل.</translation>
    </message>
    <message>
        <source>Corrected.</source>
        <translation>تم التصحيح.</translation>
    </message>
    <message numerus="yes">
        <source>{guess} is too long: under these rules a code has %n place(s).</source>
        <comment>as in: 462</comment>
        <translation>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة %n مكان.</numerusform>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة مكان واحد.</numerusform>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة مكانان.</numerusform>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة %n أماكن.</numerusform>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة %n مكانًا.</numerusform>
            <numerusform>‏{guess} طويل جدًا: في هذه القواعد للشفرة %n مكان.</numerusform>
        </translation>
    </message>
    <message>
        <source>{guess} uses a symbol twice, and under these rules repeats are off.</source>
        <comment>as in: 462</comment>
        <translation>في {guess} رمز مكرر، وهذه القواعد لا تسمح بالتكرار.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>تم التراجع.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>Your real marks already settle that about {symbol}. Pretend something else.</source>
        <comment>as in: 4</comment>
        <translation>علاماتك الحقيقية حسمت هذا الأمر عن {symbol}. تخيّل شيئًا آخر.</translation>
    </message>
    <message>
        <source>Your marks are cleared.</source>
        <translation>مُسحت علاماتك.</translation>
    </message>
    <message>
        <source>You won the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>فزت في شفرة يوم {day}. تلك الجولة ليست في الأرشيف.</translation>
    </message>
    <message>
        <source>You lost the daily of {day}. That game is not in the history.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>خسرت في شفرة يوم {day}. تلك الجولة ليست في الأرشيف.</translation>
    </message>
    <message>
        <source>Copied {challenge}. Send it to a friend, who pastes it into Bagels.</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>نُسخ {challenge}. أرسله إلى صديق ليلصقه في Bagels.</translation>
    </message>
    <message>
        <source>There is no challenge code in that text. A code begins with BGL.</source>
        <translation>ليس في هذا النص رمز تحدٍّ. يبدأ الرمز بالأحرف BGL.</translation>
    </message>
    <message>
        <source>That challenge code is cut short. Characters missing: {count}.</source>
        <comment>as in: 2</comment>
        <translation>رمز التحدي ناقص. عدد الأحرف الناقصة: {count}.</translation>
    </message>
    <message>
        <source>That challenge code has a typo. Compare it with the one you were sent.</source>
        <translation>في رمز التحدي خطأ في الكتابة. قارنه بالرمز الذي وصلك.</translation>
    </message>
    <message>
        <source>That challenge needs a newer version of Bagels.</source>
        <translation>يحتاج هذا التحدي إلى إصدار أحدث من Bagels.</translation>
    </message>
    <message>
        <source>That text is over {limit} characters. Paste only the challenge code.</source>
        <comment>as in: 200</comment>
        <translation>عدد أحرف هذا النص يزيد على {limit}. الصق رمز التحدي فقط.</translation>
    </message>
    <message>
        <source>Result copied. It shows the clues, but not your guesses or the code.</source>
        <translation>نُسخت النتيجة. تظهر فيها الأدلة، دون تخميناتك ودون الشفرة.</translation>
    </message>
    <message>
        <source>Your record is kept in {folder}</source>
        <comment>as in: a path</comment>
        <translation>سجلك محفوظ في {folder}</translation>
    </message>
    <message>
        <source>The coach is unavailable under these rules: they allow more than {limit} codes, too many to search.</source>
        <comment>as in: 200</comment>
        <translation>المدرب غير متاح مع هذه القواعد: عدد شفراتها يزيد على {limit}، وهذا أكثر مما يستطيع فحصه.</translation>
    </message>
    <message>
        <source>The coach stopped unexpectedly. Please try again.</source>
        <translation>توقف المدرب فجأة. حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>Bagels cannot save in {folder}: {cause}. You can play on, and everything is saved as soon as that is possible.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>لا يستطيع Bagels الحفظ في {folder}: {cause}. يمكنك متابعة اللعب، وسيُحفظ كل شيء حالما يمكن ذلك.</translation>
    </message>
    <message>
        <source>The history was damaged, so a new one has begun. Your tallies are safe. The damaged file is kept as {path}</source>
        <comment>as in: a path</comment>
        <translation>كان الأرشيف تالفًا، فبدأ أرشيف جديد. حصيلتك سليمة. الملف التالف محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. Your tallies are still saved.</source>
        <comment>as in: a path</comment>
        <translation>إصدار أحدث من Bagels كتب الملف {path}، فتُرك كما هو. ما زالت حصيلتك تُحفظ.</translation>
    </message>
    <message>
        <source>The history in {path} cannot be used just now: {cause}. Your tallies are still saved, and your games will be added later.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>لا يمكن استخدام الأرشيف في {path} الآن: {cause}. ما زالت حصيلتك تُحفظ، وستُضاف جولاتك لاحقًا.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>لا يمكن ترك الاسم فارغًا.</translation>
    </message>
    <message>
        <source>“{name}…” is too long: a name can have at most {limit} characters.</source>
        <comment>as in: Ana; 40</comment>
        <translation>‏«{name}…» طويل جدًا: الحد الأقصى لأحرف الاسم {limit}.</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <comment>as in: Ana</comment>
        <translation>يوجد لاعب باسم {name} من قبل.</translation>
    </message>
    <message>
        <source>The name in {path} cannot be read, because the file is not saved as UTF-8. Rename that player, or save the file again as UTF-8.</source>
        <comment>as in: a path</comment>
        <translation>تعذرت قراءة الاسم في {path}، لأن الملف غير محفوظ بترميز UTF-8. غيّر اسم ذلك اللاعب، أو احفظ الملف من جديد بترميز UTF-8.</translation>
    </message>
    <message>
        <source>{name} has been removed. To bring them back, choose Players in the Game menu.</source>
        <comment>as in: Ana</comment>
        <translation>تمت إزالة {name}. للاستعادة، اختر «اللاعبون» من قائمة «اللعبة».</translation>
    </message>
    <message>
        <source>The record of {name} cannot be read.</source>
        <comment>as in: Ana</comment>
        <translation>تعذرت قراءة سجل {name}.</translation>
    </message>
    <message>
        <source>{name} has been added as a new player.</source>
        <comment>as in: Ana</comment>
        <translation>تمت إضافة {name} إلى اللاعبين.</translation>
    </message>
    <message>
        <source>There can be at most {limit} players. Remove one first.</source>
        <comment>as in: 200</comment>
        <translation>الحد الأقصى لعدد اللاعبين {limit}. أزل لاعبًا أولًا.</translation>
    </message>
    <message>
        <source>The players could not be changed: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>تعذر تعديل اللاعبين: {cause}.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <comment>as in: a path</comment>
        <translation>تم الحفظ باسم {path}</translation>
    </message>
    <message>
        <source>{path} could not be written: {cause}. Choose another place.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>تعذرت كتابة {path}: {cause}. اختر مكانًا آخر.</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. The details are in {path}</source>
        <comment>as in: a path</comment>
        <translation>حدث خطأ، لكن سجلك سليم. التفاصيل في {path}</translation>
    </message>
    <message>
        <source>Something went wrong, but your record is safe. No log could be written.</source>
        <translation>حدث خطأ، لكن سجلك سليم. تعذرت كتابة تقرير بالخطأ.</translation>
    </message>
    <message>
        <source>would earn</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>سينال</translation>
    </message>
    <message>
        <source>would earn at least</source>
        <comment>under a row, before clues such as Pico Pico</comment>
        <translation>سينال على الأقل</translation>
    </message>
    <message>
        <source>would earn more clues than these</source>
        <comment>under a row</comment>
        <translation>سينال أدلة أكثر من هذه</translation>
    </message>
    <message>
        <source>cannot earn these clues</source>
        <comment>under a row</comment>
        <translation>لا يمكن أن ينال هذه الأدلة</translation>
    </message>
    <message>
        <source>About Bagels</source>
        <translation>حول Bagels</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} and PySide6 under the LGPL.</source>
        <translation>برنامج حر برخصة MIT. يستخدم Qt {version} وPySide6 برخصة LGPL.</translation>
    </message>
    <message>
        <source>Pico Fermi Bagels, the code-breaking game.</source>
        <translation>‏Pico Fermi Bagels، لعبة فك الشفرات.</translation>
    </message>
    <message>
        <source>Visit #{number}</source>
        <translation>الزيارة رقم {number}</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>الكتابة</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>اللعب</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>وضع العلامات</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Getting help</source>
        <translation>طلب المساعدة</translation>
    </message>
    <message>
        <source>Going elsewhere</source>
        <translation>التنقل</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>النافذة</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>كيف تلعب</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Crack the code</source>
        <translation>فك الشفرة</translation>
    </message>
    <message>
        <source>You have six guesses to find three different digits.</source>
        <translation>لديك ستة تخمينات لتجد ثلاثة أرقام مختلفة.</translation>
    </message>
    <message>
        <source>Suppose that the code is 123.</source>
        <translation>لنفترض أن الشفرة هي 123.</translation>
    </message>
    <message>
        <source>Bagels: no digit is in the code.</source>
        <translation>‏Bagels: لا يوجد رقم صحيح.</translation>
    </message>
    <message>
        <source>Pico: right digit, wrong place (3 and 1).</source>
        <translation>‏Pico: رقم صحيح في غير مكانه (3 و1).</translation>
    </message>
    <message>
        <source>Fermi: right digit, right place. The order of the clues does not say which.</source>
        <translation>‏Fermi: رقم صحيح في مكانه. الأدلة ليست بترتيب الأرقام.</translation>
    </message>
    <message>
        <source>Three Fermis win.</source>
        <translation>تفوز بثلاثة أدلة Fermi.</translation>
    </message>
    <message>
        <source>Type or click three digits, then press Go. The code may start with 0.</source>
        <translation>اكتب ثلاثة أرقام أو انقرها، ثم اضغط «جرّب». قد تبدأ الشفرة بالرقم 0.</translation>
    </message>
    <message>
        <source>Choose a tool beside the board, then a tile, to mark what you know.</source>
        <translation>اختر أداة بجانب اللوحة، ثم بطاقة، لتسجّل ما عرفته.</translation>
    </message>
    <message>
        <source>Stuck? Hint asks you a question, and then shows you a trick.</source>
        <translation>هل احترت؟ زر «تلميح» يسألك سؤالًا، ثم يريك حيلة.</translation>
    </message>
    <message>
        <source>If you marked only what had to follow, your first pretend mark is wrong.</source>
        <translation>إن لم تضع إلا علامات تنتج حتمًا، فعلامتك الخيالية الأولى خاطئة.</translation>
    </message>
    <message>
        <source>Time for a guess</source>
        <translation>حان وقت التخمين</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <translation>كانت الشفرة {code}.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>الخطوة {number} من {count}</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>ليس تمامًا</translation>
    </message>
    <message>
        <source>{others} has this place in the code. So {symbols} must move, and earns a Pico here.</source>
        <comment>as in: 3; 4</comment>
        <translation>‏{others} يشغل هذا المكان في الشفرة. إذن {symbols} يجب أن ينتقل، وينال Pico هنا.</translation>
    </message>
    <message>
        <source>{symbols} is in. The other places are taken, or marked Not Here for it. So it goes here.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} في الشفرة. وبقية الأماكن مشغولة، أو عليه فيها علامة «ليس هنا». إذن مكانه هنا.</translation>
    </message>
    <message numerus="yes">
        <source>Only {symbols} are left to earn this row&apos;s extra clues. So they are in the code.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>لم يبقَ إلا {symbols} لنيل الأدلة الزائدة في هذا الصف. إذن هي في الشفرة.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل الدليل الزائد في هذا الصف. إذن هو في الشفرة.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل الدليلين الزائدين في هذا الصف. إذن هما في الشفرة.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل الأدلة الزائدة في هذا الصف. إذن هي في الشفرة.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل الأدلة الزائدة في هذا الصف. إذن هي في الشفرة.</numerusform>
            <numerusform>لم يبقَ إلا {symbols} لنيل الأدلة الزائدة في هذا الصف. إذن هي في الشفرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>انظر إلى الصفوف {rows}</numerusform>
            <numerusform>انظر إلى الصف {rows}</numerusform>
            <numerusform>انظر إلى الصفين {rows}</numerusform>
            <numerusform>انظر إلى الصفوف {rows}</numerusform>
            <numerusform>انظر إلى الصفوف {rows}</numerusform>
            <numerusform>انظر إلى الصفوف {rows}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Count the clues of row(s) {rows}</source>
        <comment>as in: rows 1 and 3</comment>
        <translation>
            <numerusform>عُدّ أدلة الصفوف {rows}</numerusform>
            <numerusform>عُدّ أدلة الصف {rows}</numerusform>
            <numerusform>عُدّ أدلة الصفين {rows}</numerusform>
            <numerusform>عُدّ أدلة الصفوف {rows}</numerusform>
            <numerusform>عُدّ أدلة الصفوف {rows}</numerusform>
            <numerusform>عُدّ أدلة الصفوف {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at your marks</source>
        <translation>انظر إلى علاماتك</translation>
    </message>
    <message>
        <source>Well spotted!</source>
        <translation>ملاحظة ذكية!</translation>
    </message>
    <message>
        <source>Yes! And there is more to find.</source>
        <translation>نعم! وهناك المزيد لتجده.</translation>
    </message>
    <message>
        <source>Yes, you used a trick!</source>
        <translation>نعم، لقد استخدمت حيلة!</translation>
    </message>
    <message>
        <source>Yes, the clues do prove that.</source>
        <translation>نعم، الأدلة تثبت ذلك.</translation>
    </message>
    <message>
        <source>Only one code fits the clues, so {guess} is sure to win.</source>
        <comment>as in: 462</comment>
        <translation>شفرة واحدة فقط توافق الأدلة، فالتخمين {guess} فائز حتمًا.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row, and correct or remove it.</source>
        <translation>
            <numerusform>لا شفرة توافق الصفوف {rows}. اختر صفًا، وصححه أو أزله.</numerusform>
            <numerusform>لا شفرة توافق الصف {rows}. اختره، وصححه أو أزله.</numerusform>
            <numerusform>لا شفرة توافق الصفين {rows}. اختر صفًا، وصححه أو أزله.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows}. اختر صفًا، وصححه أو أزله.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows}. اختر صفًا، وصححه أو أزله.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows}. اختر صفًا، وصححه أو أزله.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next shows what the clues prove, a step at a time.</source>
        <translation>زر «التالي» يريك ما تثبته الأدلة، خطوة خطوة.</translation>
    </message>
    <message>
        <source>Only one code fits, and Hint tells which.</source>
        <translation>توافق الأدلة شفرة واحدة، وزر «تلميح» يكشفها.</translation>
    </message>
    <message>
        <source>The best next guess is {guess}.</source>
        <comment>as in: 462</comment>
        <translation>أفضل تخمين الآن هو {guess}.</translation>
    </message>
    <message>
        <source>There is room for no more rows. Pick a row to correct or remove it.</source>
        <translation>لا مكان لصفوف أخرى. اختر صفًا لتصححه أو تزيله.</translation>
    </message>
    <message>
        <source>Next up</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>stop on the path</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>You cracked it!</source>
        <translation>فككت الشفرة!</translation>
    </message>
    <message>
        <source>You solved a Hard puzzle alone, and you can say why.</source>
        <translation>حللت لغزًا صعبًا وحدك، وتستطيع أن تشرح السبب.</translation>
    </message>
    <message>
        <source>With no miss, you earn three stars.</source>
        <translation>إن لم تخطئ تنل ثلاث نجوم.</translation>
    </message>
    <message numerus="yes">
        <source>Star(s)</source>
        <comment>under their number</comment>
        <translation>
            <numerusform>نجمة</numerusform>
            <numerusform>نجمة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>نجوم</numerusform>
            <numerusform>نجمة</numerusform>
            <numerusform>نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>That&apos;s Why</source>
        <translation>هذا هو السبب</translation>
    </message>
    <message>
        <source>Take It Back</source>
        <translation>اسحب العلامة</translation>
    </message>
    <message>
        <source>Give Up</source>
        <translation>استسلم</translation>
    </message>
    <message>
        <source>How do you know?</source>
        <translation>كيف عرفت؟</translation>
    </message>
    <message>
        <source>Proved!</source>
        <translation>تم الإثبات!</translation>
    </message>
    <message>
        <source>Can&apos;t Tell Yet</source>
        <translation>لا نعرف بعد</translation>
    </message>
    <message>
        <source>Safe {number}</source>
        <translation>الخزنة {number}</translation>
    </message>
    <message>
        <source>Which clues does each row earn?</source>
        <translation>ما الأدلة التي ينالها كل صف؟</translation>
    </message>
    <message>
        <source>Mark all that the clues show.</source>
        <translation>ضع علامة على كل ما تُظهره الأدلة.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>حتى الآن</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) {rows}</source>
        <comment>as in: Rows 1 and 3</comment>
        <translation>
            <numerusform>الصفوف {rows}</numerusform>
            <numerusform>الصف {rows}</numerusform>
            <numerusform>الصفان {rows}</numerusform>
            <numerusform>الصفوف {rows}</numerusform>
            <numerusform>الصفوف {rows}</numerusform>
            <numerusform>الصفوف {rows}</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you have {code}.</source>
        <comment>as in: Now you have 0_2.</comment>
        <translation>صار لديك {code}.</translation>
    </message>
    <message>
        <source>The arrows read the rows, and Space marks a tile.</source>
        <translation>الأسهم تقرأ الصفوف، والمسافة تضع علامة على البطاقة.</translation>
    </message>
    <message numerus="yes">
        <source>This row needs {count:one|two|three|four} more, for its clues. That is too many: the code has only {length:one|two|three|four}!</source>
        <comment>as in: two; three</comment>
        <translation>
            <numerusform>يحتاج هذا الصف إلى {count:واحد|اثنين|ثلاثة|أربعة} أخرى لأدلته. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
            <numerusform>يحتاج هذا الصف إلى واحد آخر لدليله. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
            <numerusform>يحتاج هذا الصف إلى اثنين آخرين لدليليه. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
            <numerusform>يحتاج هذا الصف إلى {count:واحد|اثنين|ثلاثة|أربعة} أخرى لأدلته. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
            <numerusform>يحتاج هذا الصف إلى {count:واحد|اثنين|ثلاثة|أربعة} أخرى لأدلته. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
            <numerusform>يحتاج هذا الصف إلى {count:واحد|اثنين|ثلاثة|أربعة} أخرى لأدلته. هذا كثير: ليس في الشفرة إلا {length:واحد|اثنان|ثلاثة|أربعة}!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So we counted {count:one|two|three|four} of them twice. They must be in both rows.</source>
        <comment>as in: two</comment>
        <translation>
            <numerusform>إذن عددنا {count:واحدًا|اثنين|ثلاثة|أربعة} منها مرتين. لا بد أنها في كلا الصفين.</numerusform>
            <numerusform>إذن عددنا واحدًا منها مرتين. لا بد أنه في كلا الصفين.</numerusform>
            <numerusform>إذن عددنا اثنين منها مرتين. لا بد أنهما في كلا الصفين.</numerusform>
            <numerusform>إذن عددنا {count:واحدًا|اثنين|ثلاثة|أربعة} منها مرتين. لا بد أنها في كلا الصفين.</numerusform>
            <numerusform>إذن عددنا {count:واحدًا|اثنين|ثلاثة|أربعة} منها مرتين. لا بد أنها في كلا الصفين.</numerusform>
            <numerusform>إذن عددنا {count:واحدًا|اثنين|ثلاثة|أربعة} منها مرتين. لا بد أنها في كلا الصفين.</numerusform>
        </translation>
    </message>
    <message>
        <source>The count starts afresh.</source>
        <translation>يبدأ العدّ من جديد.</translation>
    </message>
    <message>
        <source>The rest of the code hides among the lit tiles. So what else is out?</source>
        <translation>بقية الشفرة مختبئة بين البطاقات المضاءة. فما الذي يمكن شطبه غيرها؟</translation>
    </message>
    <message>
        <source>The whole code hides among the lit tiles. So what else is out?</source>
        <translation>الشفرة كلها مختبئة بين البطاقات المضاءة. فما الذي يمكن شطبه غيرها؟</translation>
    </message>
    <message>
        <source>The lit rows do not hold the whole code. Which other tile must be in?</source>
        <translation>الصفوف المضاءة لا تضم الشفرة كلها. أي بطاقة أخرى لا بد أن تكون فيها؟</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>The keys F, P and B give Fermi, Pico and Bagels.</source>
        <translation>المفاتيح F وP وB تعطي Fermi وPico وBagels.</translation>
    </message>
    <message numerus="yes">
        <source>You earned {count:one|two|three} star(s).</source>
        <translation>
            <numerusform>نلت {count} نجمة.</numerusform>
            <numerusform>نلت نجمة واحدة.</numerusform>
            <numerusform>نلت نجمتين.</numerusform>
            <numerusform>نلت {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} نجوم.</numerusform>
            <numerusform>نلت {count} نجمة.</numerusform>
            <numerusform>نلت {count} نجمة.</numerusform>
        </translation>
    </message>
    <message>
        <source>What about {symbol}?</source>
        <comment>as in: 4</comment>
        <translation>ماذا عن&#xa0;{symbol}؟</translation>
    </message>
    <message>
        <source>Give the clues</source>
        <translation>أعطِ الأدلة</translation>
    </message>
    <message>
        <source>Give every clue, then press Go.</source>
        <translation>أعطِ كل الأدلة، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Only one code fits</source>
        <translation>شفرة واحدة توافق الأدلة</translation>
    </message>
    <message>
        <source>The secret code</source>
        <translation>الشفرة السرية</translation>
    </message>
    <message>
        <source>The coach&apos;s guess is in the row.</source>
        <translation>تخمين المدرب في الصف.</translation>
    </message>
    <message>
        <source>This game counts as helped.</source>
        <translation>تُحسب هذه الجولة بمساعدة.</translation>
    </message>
    <message>
        <source>Go is the Return key.</source>
        <translation>زر «جرّب» هو مفتاح الإدخال.</translation>
    </message>
    <message>
        <source>Up and Down read the rows.</source>
        <translation>سهما الأعلى والأسفل يقرآن الصفوف.</translation>
    </message>
    <message>
        <source>The secret code is face down.</source>
        <translation>بطاقات الشفرة السرية مقلوبة.</translation>
    </message>
    <message>
        <source>The secret code is {code}.</source>
        <comment>as in: 462</comment>
        <translation>الشفرة السرية هي {code}.</translation>
    </message>
    <message>
        <source>The code was {code}.</source>
        <comment>as in: 462</comment>
        <translation>كانت الشفرة {code}.</translation>
    </message>
    <message>
        <source>Lit: {symbols}.</source>
        <comment>as in: 1, 2 and 3</comment>
        <translation>المضاء: {symbols}.</translation>
    </message>
    <message>
        <source>Lit in the secret code: {place}.</source>
        <comment>as in: Second</comment>
        <translation>المضاء في الشفرة السرية: {place}.</translation>
    </message>
    <message>
        <source>Lit: {symbol}, {place}.</source>
        <comment>as in: Lit: 4, Second.</comment>
        <translation>المضاء: {symbol}، {place}.</translation>
    </message>
    <message>
        <source>Pretend a mark, and see what follows. It is not help.</source>
        <translation>تخيّل علامة وانظر ماذا ينتج. هذا لا يُعدّ مساعدة.</translation>
    </message>
    <message>
        <source>The game is marked as helped: a win counts, but does not add to your streak.</source>
        <translation>تُحسب الجولة بمساعدة: الفوز يُحسب، لكنه لا يطيل سلسلتك.</translation>
    </message>
    <message>
        <source>First where to look, then which trick, and then the trick itself.</source>
        <translation>أولًا أين تنظر، ثم أي حيلة، ثم الحيلة نفسها.</translation>
    </message>
    <message>
        <source>Put the coach&apos;s own guess in the row.</source>
        <translation>ضع تخمين المدرب في الصف.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>المدرب يفكّر…</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>الأداة</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>لم تُجرَّب</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>اكشف</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>أخفِ</translation>
    </message>
    <message>
        <source>My Code</source>
        <translation>شفرتي</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>أزل الصف</translation>
    </message>
    <message>
        <source>Copy the result, to paste into a message</source>
        <translation>انسخ النتيجة لتلصقها في رسالة</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>تابع اللعب</translation>
    </message>
    <message>
        <source>When answers conflict, type your code to see which was wrong</source>
        <translation>إذا تعارضت الإجابات، فاكتب شفرتك لتعرف أيها خطأ</translation>
    </message>
    <message>
        <source>See what each guess achieved</source>
        <translation>شاهد ما حققه كل تخمين</translation>
    </message>
    <message>
        <source>The coach has stopped</source>
        <translation>توقف المدرب</translation>
    </message>
    <message>
        <source>Press Go to start it again.</source>
        <translation>اضغط «جرّب» لتشغّله من جديد.</translation>
    </message>
    <message>
        <source>Shall I teach you a trick?</source>
        <translation>هل أعلّمك حيلة؟</translation>
    </message>
    <message>
        <source>Type a guess, then press Go.</source>
        <translation>اكتب تخمينًا، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>The code is showing on screen.</source>
        <translation>الشفرة ظاهرة على الشاشة.</translation>
    </message>
    <message>
        <source>The code is masked.</source>
        <translation>الشفرة مخفية.</translation>
    </message>
    <message>
        <source>Your screen reader may speak each key: use headphones, or turn key echo off.</source>
        <translation>قد ينطق قارئ الشاشة كل مفتاح: استخدم سماعات الرأس، أو أوقف نطق المفاتيح.</translation>
    </message>
    <message>
        <source>Guess {number} of {limit}</source>
        <comment>as in: Guess 2 of 6</comment>
        <translation>التخمين {number} من {limit}</translation>
    </message>
    <message>
        <source>Set a challenge</source>
        <translation>ضع تحديًا</translation>
    </message>
    <message>
        <source>Leader, hide a code</source>
        <translation>أيها القائد، خبّئ شفرة</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>أفكّر…</translation>
    </message>
    <message>
        <source>Type your code</source>
        <translation>اكتب شفرتك</translation>
    </message>
    <message>
        <source>Answer row {row} again</source>
        <comment>as in: row 2</comment>
        <translation>أجب عن الصف {row} ثانية</translation>
    </message>
    <message>
        <source>Is it {guess}?</source>
        <comment>as in: 462</comment>
        <translation>هل هي {guess}؟</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>وجدت الحل</translation>
    </message>
    <message>
        <source>You gave up</source>
        <translation>استسلمت</translation>
    </message>
    <message numerus="yes">
        <source>I found it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>وجدتُها في {count} تخمين</numerusform>
            <numerusform>وجدتُها في تخمين واحد</numerusform>
            <numerusform>وجدتُها في تخمينين</numerusform>
            <numerusform>وجدتُها في {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} تخمينات</numerusform>
            <numerusform>وجدتُها في {count} تخمينًا</numerusform>
            <numerusform>وجدتُها في {count} تخمين</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the computer</source>
        <translation>غلبت الحاسوب</translation>
    </message>
    <message numerus="yes">
        <source>You cracked it in {count:one|two|three|four|five|six|seven|eight}</source>
        <comment>guesses</comment>
        <translation>
            <numerusform>فككتها في {count} تخمين</numerusform>
            <numerusform>فككتها في تخمين واحد</numerusform>
            <numerusform>فككتها في تخمينين</numerusform>
            <numerusform>فككتها في {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} تخمينات</numerusform>
            <numerusform>فككتها في {count} تخمينًا</numerusform>
            <numerusform>فككتها في {count} تخمين</numerusform>
        </translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ليس هذه المرة</translation>
    </message>
    <message numerus="yes">
        <source>This row does not say which of {symbols} earn its clues.</source>
        <comment>as in: 4, 5 and 6</comment>
        <translation>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
            <numerusform>هذا الصف لا يخبرنا أيٌّ من {symbols} ينال أدلته.</numerusform>
        </translation>
    </message>
    <message>
        <source>This row does not say whether {symbols} earns a Fermi or a Pico.</source>
        <comment>as in: 4</comment>
        <translation>هذا الصف لا يخبرنا هل ينال {symbols} دليل Fermi أم Pico.</translation>
    </message>
    <message>
        <source>No row tells you that about {symbols} by itself.</source>
        <comment>as in: 4</comment>
        <translation>لا يوجد صف يخبرك وحده بذلك عن {symbols}.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols}.</source>
        <comment>as in: 4</comment>
        <translation>الشفرتان المنقّطتان توافقان ما هو مضاء، لكن {symbols} في واحدة منهما فقط.</translation>
    </message>
    <message>
        <source>Both dashed codes fit what is lit, but only one has {symbols} in this place.</source>
        <comment>as in: 4</comment>
        <translation>الشفرتان المنقّطتان توافقان ما هو مضاء، لكن {symbols} في هذا المكان في واحدة منهما فقط.</translation>
    </message>
    <message>
        <source>A Fermi is always said first, whichever digit earned it.</source>
        <translation>نقول Fermi أولًا دائمًا، أيًّا كان الرقم الذي ناله.</translation>
    </message>
    <message>
        <source>Bagels is only for a row with no Fermi and no Pico.</source>
        <translation>نقول Bagels فقط لصف ليس فيه Fermi ولا Pico.</translation>
    </message>
    <message>
        <source>Not yet! Prove it first, one mark at a time. Begin with an easy one.</source>
        <translation>ليس بعد! أثبت ذلك أولًا، علامة بعد علامة. ابدأ بعلامة سهلة.</translation>
    </message>
    <message>
        <source>That mark on {symbols} was not true, so I rubbed it out.</source>
        <comment>as in: 4</comment>
        <translation>تلك العلامة على {symbols} لم تكن صحيحة، فمسحتها.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is out.</source>
        <comment>as in: 4</comment>
        <translation>هذه الصفوف تُظهر أن {symbols} خارج الشفرة.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} is in the code.</source>
        <comment>as in: 4</comment>
        <translation>هذه الصفوف تُظهر أن {symbols} في الشفرة.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} goes in this place.</source>
        <comment>as in: 4</comment>
        <translation>هذه الصفوف تُظهر أن {symbols} في هذا المكان.</translation>
    </message>
    <message>
        <source>These rows show that {symbols} cannot go in this place.</source>
        <comment>as in: 4</comment>
        <translation>هذه الصفوف تُظهر أن {symbols} لا يمكن أن يكون في هذا المكان.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a stage of the path</comment>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>My Bagel</source>
        <translation>كعكتي</translation>
    </message>
    <message>
        <source>Crack the safes</source>
        <translation>افتح الخزنات</translation>
    </message>
    <message>
        <source>There is always another one to crack.</source>
        <translation>هناك دائمًا خزنة أخرى لتفتحها.</translation>
    </message>
    <message>
        <source>Try your tricks on my secret code.</source>
        <translation>جرّب حيلك على شفرتي السرية.</translation>
    </message>
    <message>
        <source>What is in this safe?</source>
        <translation>ماذا في هذه الخزنة؟</translation>
    </message>
    <message>
        <source>Choose a topping and a hat.</source>
        <translation>اختر زينة وقبعة.</translation>
    </message>
    <message>
        <source>Every stage of safes has a prize for your bagel.</source>
        <translation>في كل مرحلة من الخزنات جائزة لكعكتك.</translation>
    </message>
    <message>
        <source>Miss {number} of {count}</source>
        <translation>الخطأ {number} من {count}</translation>
    </message>
    <message>
        <source>Choose the rows that show it. Then press That&apos;s Why.</source>
        <translation>اختر الصفوف التي تُظهر ذلك. ثم اضغط «هذا هو السبب».</translation>
    </message>
    <message>
        <source>What can you mark next?</source>
        <translation>ما العلامة التالية التي يمكنك وضعها؟</translation>
    </message>
    <message>
        <source>Back to the Path</source>
        <translation>عودة إلى المسار</translation>
    </message>
    <message>
        <source>Next Safe</source>
        <translation>الخزنة التالية</translation>
    </message>
    <message>
        <source>Watch My Proof</source>
        <translation>شاهد إثباتي</translation>
    </message>
    <message>
        <source>Open the safe</source>
        <translation>افتح الخزنة</translation>
    </message>
    <message>
        <source>Real Game</source>
        <comment>a stop on the path</comment>
        <translation>جولة حقيقية</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <comment>the name of a stage</comment>
        <translation>الشطب</translation>
    </message>
    <message>
        <source>Sprinkles</source>
        <comment>on a bagel</comment>
        <translation>حبيبات ملوّنة</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <comment>on a bagel</comment>
        <translation>شوكولاتة</translation>
    </message>
    <message>
        <source>Cream Cheese</source>
        <comment>on a bagel</comment>
        <translation>جبن كريمي</translation>
    </message>
    <message>
        <source>Stardust</source>
        <comment>on a bagel</comment>
        <translation>غبار النجوم</translation>
    </message>
    <message>
        <source>Party Hat</source>
        <translation>قبعة حفلة</translation>
    </message>
    <message>
        <source>Pirate Hat</source>
        <translation>قبعة قرصان</translation>
    </message>
    <message>
        <source>Detective Hat</source>
        <translation>قبعة محقق</translation>
    </message>
    <message>
        <source>Wizard Hat</source>
        <translation>قبعة ساحر</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>That was the third miss. Here comes a fresh safe.</source>
        <translation>كان هذا الخطأ الثالث. إليك خزنة جديدة.</translation>
    </message>
    <message>
        <source>It is jammed!</source>
        <comment>a safe</comment>
        <translation>علق القفل!</translation>
    </message>
    <message>
        <source>For gold, be right at the first try.</source>
        <translation>لتنال الذهب، أصب من المحاولة الأولى.</translation>
    </message>
    <message>
        <source>Gold!</source>
        <comment>in a safe</comment>
        <translation>ذهب!</translation>
    </message>
    <message>
        <source>You won: {prize}!</source>
        <comment>as in: Party Hat</comment>
        <translation>جائزتك: {prize}!</translation>
    </message>
    <message>
        <source>Today&apos;s Code</source>
        <translation>شفرة اليوم</translation>
    </message>
    <message>
        <source>Today&apos;s Puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>That answer cannot occur</source>
        <translation>هذه الإجابة مستحيلة</translation>
    </message>
    <message>
        <source>These answers conflict</source>
        <translation>هذه الإجابات متعارضة</translation>
    </message>
    <message>
        <source>Solve any game</source>
        <translation>حلّ أي جولة</translation>
    </message>
    <message>
        <source>Type names, one on each line, or paste or open a class list.</source>
        <translation>اكتب الأسماء، اسمًا في كل سطر، أو الصق قائمة الفصل أو افتحها.</translation>
    </message>
    <message>
        <source>Tick the columns of the name, and the rows of the pupils.</source>
        <translation>حدّد أعمدة الاسم وصفوف التلاميذ.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>العمود {number}</translation>
    </message>
    <message>
        <source>first given forename firstname</source>
        <comment>words that head a column of given names</comment>
        <translation>الأول الاول</translation>
    </message>
    <message>
        <source>last family surname lastname</source>
        <comment>words that head a column of family names</comment>
        <translation>العائلة الأخير الاخير اللقب النسب العائلي</translation>
    </message>
    <message>
        <source>name names full fullname legal preferred pupil student child</source>
        <comment>any other words in the heading of a column of names</comment>
        <translation>الاسم الإسم اسم إسم الأسماء أسماء الكامل الثلاثي الرباعي الطالب الطالبة التلميذ التلميذة الطفل</translation>
    </message>
    <message>
        <source>Some letters of “{name}” are unreadable. Save the list as CSV UTF-8, or paste it.</source>
        <comment>as in: Ana</comment>
        <translation>بعض حروف «{name}» غير مقروءة. احفظ القائمة بصيغة CSV UTF-8، أو الصقها.</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>الألغاز المحلولة</translation>
    </message>
    <message numerus="yes">
        <source>%n not imported.</source>
        <comment>players</comment>
        <translation>
            <numerusform>لم يُستورد %n لاعب.</numerusform>
            <numerusform>لم يُستورد لاعب واحد.</numerusform>
            <numerusform>لم يُستورد لاعبان.</numerusform>
            <numerusform>لم يُستورد %n لاعبين.</numerusform>
            <numerusform>لم يُستورد %n لاعبًا.</numerusform>
            <numerusform>لم يُستورد %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>The teacher&apos;s PIN came with them.</source>
        <translation>استُورد معهم رمز PIN الخاص بالمعلّم.</translation>
    </message>
    <message numerus="yes">
        <source>Undone, but not for %n player(s) who played since.</source>
        <translation>
            <numerusform>تم التراجع، باستثناء %n لاعب لعب بعد الاستيراد.</numerusform>
            <numerusform>تم التراجع، باستثناء لاعب واحد لعب بعد الاستيراد.</numerusform>
            <numerusform>تم التراجع، باستثناء لاعبَين لعبا بعد الاستيراد.</numerusform>
            <numerusform>تم التراجع، باستثناء %n لاعبين لعبوا بعد الاستيراد.</numerusform>
            <numerusform>تم التراجع، باستثناء %n لاعبًا لعبوا بعد الاستيراد.</numerusform>
            <numerusform>تم التراجع، باستثناء %n لاعب لعبوا بعد الاستيراد.</numerusform>
        </translation>
    </message>
    <message>
        <source>For Grown-Ups</source>
        <translation>للكبار</translation>
    </message>
    <message>
        <source>Used Hint</source>
        <translation>استخدم «تلميح»</translation>
    </message>
    <message>
        <source>Guesses given away</source>
        <translation>التخمينات المهدرة</translation>
    </message>
    <message>
        <source>Solved, by day</source>
        <translation>المحلولة حسب اليوم</translation>
    </message>
    <message>
        <source>From {earlier} to {latest}.</source>
        <comment>as in: From 0.80 to 0.35.</comment>
        <translation>من {earlier} إلى {latest}.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>الأقل أفضل.</translation>
    </message>
    <message>
        <source>Daily Puzzles · {month} {year}</source>
        <comment>as in: Daily Puzzles · March 2027</comment>
        <translation>الألغاز اليومية · {month} {year}</translation>
    </message>
    <message>
        <source>Every grade, with its figures</source>
        <translation>كل التقييمات مع أرقامها</translation>
    </message>
    <message numerus="yes">
        <source>{count} code(s) left</source>
        <comment>as in: 96</comment>
        <translation>
            <numerusform>بقيت {count} شفرة</numerusform>
            <numerusform>بقيت شفرة واحدة</numerusform>
            <numerusform>بقيت شفرتان</numerusform>
            <numerusform>بقيت {count} شفرات</numerusform>
            <numerusform>بقيت {count} شفرة</numerusform>
            <numerusform>بقيت {count} شفرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mark on {symbols} is true. The reason is what is lit.</source>
        <comment>as in: 4</comment>
        <translation>علامتك على {symbols} صحيحة. والسبب هو ما تراه مضاءً.</translation>
    </message>
    <message>
        <source>{symbols} is a big leap, and I cannot follow yet. Make a smaller step first.</source>
        <comment>as in: 4</comment>
        <translation>‏{symbols} قفزة كبيرة، ولا أستطيع متابعتك بعد. ابدأ بخطوة أصغر.</translation>
    </message>
    <message>
        <source>Start with an easy mark, and I will ask which rows show it. Fill every “?” to win.</source>
        <translation>ابدأ بعلامة سهلة، وسأسألك أي الصفوف تُظهرها. املأ كل «?» لتفوز.</translation>
    </message>
    <message>
        <source>Just for practice</source>
        <comment>a safe</comment>
        <translation>للتدريب فقط</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>محاولة جيدة!</translation>
    </message>
    <message>
        <source>pretending</source>
        <translation>نتخيل</translation>
    </message>
    <message>
        <source>helped</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>second try</source>
        <translation>المحاولة الثانية</translation>
    </message>
    <message>
        <source>not tallied</source>
        <translation>لا تُحسب</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>من أول مرة</translation>
    </message>
    <message>
        <source>Help or retry</source>
        <comment>puzzles solved with either</comment>
        <translation>بمساعدة أو إعادة</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>وجدها</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>فاتته</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: رقم واحد.</numerusform>
            <numerusform>جِد الشفرة السرية: رقمان مختلفان.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: صورة واحدة.</numerusform>
            <numerusform>جِد الشفرة السرية: صورتان مختلفتان.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: رقم واحد.</numerusform>
            <numerusform>جِد الشفرة السرية: رقمان قد يتكرران.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the secret code: {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: صورة واحدة.</numerusform>
            <numerusform>جِد الشفرة السرية: صورتان قد تتكرران.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>جِد الشفرة السرية: {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different digit(s).</source>
        <translation>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>في الشفرة رقم واحد.</numerusform>
            <numerusform>في الشفرة رقمان مختلفان.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} different emoji.</source>
        <translation>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>في الشفرة صورة واحدة.</numerusform>
            <numerusform>في الشفرة صورتان مختلفتان.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} digit(s) that may repeat.</source>
        <translation>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>في الشفرة رقم واحد.</numerusform>
            <numerusform>في الشفرة رقمان قد يتكرران.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
            <numerusform>في الشفرة {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A code has {count:one|two|three|four|five|six} emoji that may repeat.</source>
        <translation>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>في الشفرة صورة واحدة.</numerusform>
            <numerusform>في الشفرة صورتان قد تتكرران.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
            <numerusform>في الشفرة {count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Making up a puzzle.</source>
        <translation>أؤلّف لغزًا.</translation>
    </message>
    <message>
        <source>Type a code, then press Go to copy the challenge.</source>
        <translation>اكتب شفرة، ثم اضغط «جرّب» لتنسخ التحدي.</translation>
    </message>
    <message>
        <source>While the guesser looks away, type a code, then press Go.</source>
        <translation>اكتب شفرة دون أن يراك من سيخمّن، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Press Go to put that right and carry on.</source>
        <translation>اضغط «جرّب» لتصحح ذلك وتتابع.</translation>
    </message>
    <message>
        <source>I will show you which answer was wrong.</source>
        <translation>سأريك أي إجابة كانت خطأ.</translation>
    </message>
    <message numerus="yes">
        <source>No code fits row(s) {rows}. Pick a row and correct it, or type your code.</source>
        <comment>as in: 1 and 3</comment>
        <translation>
            <numerusform>لا شفرة توافق الصفوف {rows} معًا. اختر صفًا وصححه، أو اكتب شفرتك.</numerusform>
            <numerusform>لا توجد شفرة تعطي هذه الأدلة لتخمين الصف {rows}. أجب ثانية، أو اكتب شفرتك.</numerusform>
            <numerusform>لا شفرة توافق الصفين {rows} معًا. اختر صفًا وصححه، أو اكتب شفرتك.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows} معًا. اختر صفًا وصححه، أو اكتب شفرتك.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows} معًا. اختر صفًا وصححه، أو اكتب شفرتك.</numerusform>
            <numerusform>لا شفرة توافق الصفوف {rows} معًا. اختر صفًا وصححه، أو اكتب شفرتك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the clues that this guess earns, then press Go.</source>
        <translation>أعطِ الأدلة التي ينالها هذا التخمين، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Give the clues that my guess earns, then press Go.</source>
        <translation>أعطِ الأدلة التي ينالها تخميني، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Think of a code.</source>
        <translation>فكّر في شفرة.</translation>
    </message>
    <message>
        <source>Type a guess, give the clues that it earned, then press Go.</source>
        <translation>اكتب تخمينًا، وأعطِ الأدلة التي نالها، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Working out my next guess.</source>
        <translation>أفكّر في تخميني التالي.</translation>
    </message>
    <message>
        <source>The code is hidden: over to the guesser.</source>
        <translation>الشفرة مخبأة: الدور الآن لمن يخمّن.</translation>
    </message>
    <message>
        <source>This game counts for {name}.</source>
        <comment>as in: Ana</comment>
        <translation>تُحسب هذه الجولة باسم {name}.</translation>
    </message>
    <message>
        <source>Each place gets its own clue, in order.</source>
        <translation>لكل مكان دليله، بالترتيب.</translation>
    </message>
    <message>
        <source>Every guess must fit all the clues so far.</source>
        <translation>يجب أن يوافق كل تخمين جميع الأدلة السابقة.</translation>
    </message>
    <message>
        <source>You have seen this code before, so the game is not tallied.</source>
        <translation>رأيت هذه الشفرة من قبل، فلن تُحسب الجولة.</translation>
    </message>
    <message>
        <source>This is the code of {day}. A late game leaves your daily streak as it is.</source>
        <comment>as in: 15 March 2027</comment>
        <translation>هذه شفرة يوم {day}. الجولة المتأخرة لا تغيّر سلسلتك اليومية.</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four|five|six|seven|eight} guess(es) left.</source>
        <translation>
            <numerusform>بقي {count} تخمين.</numerusform>
            <numerusform>بقي تخمين واحد.</numerusform>
            <numerusform>بقي تخمينان.</numerusform>
            <numerusform>بقيت {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} تخمينات.</numerusform>
            <numerusform>بقي {count} تخمينًا.</numerusform>
            <numerusform>بقي {count} تخمين.</numerusform>
        </translation>
    </message>
    <message>
        <source>I ran out of guesses.</source>
        <translation>نفدت تخميناتي.</translation>
    </message>
    <message>
        <source>Think of another code, and I will try again.</source>
        <translation>فكّر في شفرة أخرى، وسأحاول من جديد.</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>جولة جميلة!</translation>
    </message>
    <message>
        <source>Not many codes get past me.</source>
        <translation>قلّما تفلت مني شفرة.</translation>
    </message>
    <message>
        <source>Well hidden!</source>
        <translation>أحسنت إخفاءها!</translation>
    </message>
    <message>
        <source>The next daily comes at midnight.</source>
        <translation>تصل شفرة اليوم التالي عند منتصف الليل.</translation>
    </message>
    <message>
        <source>The solution shows how to get there, one step at a time.</source>
        <translation>«الحل» يريك الطريق، خطوة خطوة.</translation>
    </message>
    <message>
        <source>A tough one</source>
        <translation>لم تكن سهلة</translation>
    </message>
    <message>
        <source>First try!</source>
        <translation>من أول مرة!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>What luck!</source>
        <translation>يا لحسن الحظ!</translation>
    </message>
    <message numerus="yes">
        <source>You had %n guess(es) to spare.</source>
        <translation>
            <numerusform>بقي لديك %n تخمين.</numerusform>
            <numerusform>بقي لديك تخمين واحد.</numerusform>
            <numerusform>بقي لديك تخمينان.</numerusform>
            <numerusform>بقي لديك %n تخمينات.</numerusform>
            <numerusform>بقي لديك %n تخمينًا.</numerusform>
            <numerusform>بقي لديك %n تخمين.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was your very last guess.</source>
        <translation>كان ذلك آخر تخمين لديك.</translation>
    </message>
    <message numerus="yes">
        <source>{count} in a row!</source>
        <comment>wins</comment>
        <translation>
            <numerusform>‏{count} مرة على التوالي!</numerusform>
            <numerusform>فوز واحد!</numerusform>
            <numerusform>فوزان على التوالي!</numerusform>
            <numerusform>‏{count} مرات على التوالي!</numerusform>
            <numerusform>‏{count} مرة على التوالي!</numerusform>
            <numerusform>‏{count} مرة على التوالي!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of guesses</source>
        <translation>نفدت التخمينات</translation>
    </message>
    <message>
        <source>It happens to every code breaker. Review shows what to try.</source>
        <translation>يحدث هذا للجميع. زر «مراجعة» يريك ماذا تجرّب.</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>محلول</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>غير محلول</translation>
    </message>
    <message>
        <source>Try the same puzzle: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>جرّب اللغز نفسه: {challenge}</translation>
    </message>
    <message>
        <source>Try the same code: {challenge}</source>
        <comment>as in: BGL-1R09-27G6-TMQT</comment>
        <translation>جرّب الشفرة نفسها: {challenge}</translation>
    </message>
    <message>
        <source>Give up this game? Your answers will be lost.</source>
        <translation>هل تستسلم في هذه الجولة؟ ستضيع إجاباتك.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again?</source>
        <translation>هل تزيل كل الصفوف وتبدأ من جديد؟</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>أزل الكل</translation>
    </message>
    <message>
        <source>Give up this puzzle, and see its solution?</source>
        <translation>هل تستسلم في هذا اللغز وترى حله؟</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>هل تستسلم في هذه الجولة؟</translation>
    </message>
    <message>
        <source>Give up this game.</source>
        <translation>استسلم في هذه الجولة.</translation>
    </message>
    <message>
        <source>Remove all the rows, and start again.</source>
        <translation>أزل كل الصفوف وابدأ من جديد.</translation>
    </message>
    <message>
        <source>Clear the row. The code stays, and nothing is counted.</source>
        <translation>امسح الصف. تبقى الشفرة، ولا يُحسب شيء.</translation>
    </message>
    <message>
        <source>Return to solo play. It costs nothing.</source>
        <translation>عُد إلى اللعب الفردي. لن تخسر شيئًا.</translation>
    </message>
    <message>
        <source>Start the next game. It costs nothing.</source>
        <translation>ابدأ الجولة التالية. لن تخسر شيئًا.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>يُحسب هذا خسارة.</translation>
    </message>
    <message>
        <source>It changes no tally.</source>
        <translation>لا يغيّر هذا أي حصيلة.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>إضافة…</translation>
    </message>
    <message>
        <source>Add Players</source>
        <translation>إضافة لاعبين</translation>
    </message>
    <message>
        <source>Add</source>
        <comment>the players</comment>
        <translation>إضافة</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) will be added:</source>
        <translation>
            <numerusform>سيُضاف %n لاعب:</numerusform>
            <numerusform>سيُضاف لاعب واحد:</numerusform>
            <numerusform>سيُضاف لاعبان:</numerusform>
            <numerusform>سيُضاف %n لاعبين:</numerusform>
            <numerusform>سيُضاف %n لاعبًا:</numerusform>
            <numerusform>سيُضاف %n لاعب:</numerusform>
        </translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message numerus="yes">
        <source>%n new game(s)</source>
        <translation>
            <numerusform>‏%n جولة جديدة</numerusform>
            <numerusform>جولة جديدة واحدة</numerusform>
            <numerusform>جولتان جديدتان</numerusform>
            <numerusform>‏%n جولات جديدة</numerusform>
            <numerusform>‏%n جولة جديدة</numerusform>
            <numerusform>‏%n جولة جديدة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>‏%n نجمة جديدة</numerusform>
            <numerusform>نجمة جديدة واحدة</numerusform>
            <numerusform>نجمتان جديدتان</numerusform>
            <numerusform>‏%n نجوم جديدة</numerusform>
            <numerusform>‏%n نجمة جديدة</numerusform>
            <numerusform>‏%n نجمة جديدة</numerusform>
        </translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>عمل لم يكتمل بعد</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>لا جديد</translation>
    </message>
    <message>
        <source>Whose work is this? Names still to choose: {count}</source>
        <comment>as in: 2</comment>
        <translation>لمن هذا العمل؟ الأسماء التي لم تُحدد بعد: {count}</translation>
    </message>
    <message>
        <source>{name} (removed)</source>
        <comment>as in: Ana</comment>
        <translation>‏{name} (أُزيل)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>عدم الاستيراد</translation>
    </message>
    <message>
        <source>{name} is a player already, and is left out. If this is someone else, add an initial.</source>
        <comment>as in: Sam</comment>
        <translation>الاسم {name} موجود من قبل، فلن يُضاف. إن كان لشخص آخر، فأضف حرفًا من اسم العائلة.</translation>
    </message>
    <message>
        <source>{name}: this player starts afresh. To get the removed one back instead, use Restore.</source>
        <comment>as in: Sam</comment>
        <translation>‏{name}: يبدأ هذا اللاعب من جديد. لإرجاع اللاعب المُزال بدلًا منه، استخدم «استعادة».</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>as the player chosen</comment>
        <translation>العب</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>تغيير اسم لاعب</translation>
    </message>
    <message>
        <source>Remove {names}? Their latest games could not be saved, and will be lost.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>هل تريد إزالة {names}؟ تعذر حفظ آخر الجولات، وستضيع.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) removed.</source>
        <translation>
            <numerusform>أُزيل %n لاعب.</numerusform>
            <numerusform>أُزيل لاعب واحد.</numerusform>
            <numerusform>أُزيل لاعبان.</numerusform>
            <numerusform>أُزيل %n لاعبين.</numerusform>
            <numerusform>أُزيل %n لاعبًا.</numerusform>
            <numerusform>أُزيل %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Their games and stars are kept, until you delete them for good.</source>
        <translation>تبقى الجولات والنجوم محفوظة إلى أن تحذفها نهائيًا.</translation>
    </message>
    <message>
        <source>Removed Players</source>
        <translation>اللاعبون المُزالون</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Delete for Good…</source>
        <translation>حذف نهائي…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) restored.</source>
        <translation>
            <numerusform>استُعيد %n لاعب.</numerusform>
            <numerusform>استُعيد لاعب واحد.</numerusform>
            <numerusform>استُعيد لاعبان.</numerusform>
            <numerusform>استُعيد %n لاعبين.</numerusform>
            <numerusform>استُعيد %n لاعبًا.</numerusform>
            <numerusform>استُعيد %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete all the games and stars of {names}? This cannot be undone.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>هل تريد حذف كل جولات {names} مع النجوم؟ لا يمكن التراجع عن هذا.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) deleted.</source>
        <translation>
            <numerusform>حُذف %n لاعب.</numerusform>
            <numerusform>حُذف لاعب واحد.</numerusform>
            <numerusform>حُذف لاعبان.</numerusform>
            <numerusform>حُذف %n لاعبين.</numerusform>
            <numerusform>حُذف %n لاعبًا.</numerusform>
            <numerusform>حُذف %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete for Good</source>
        <translation>حذف نهائي</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>players, ending a list</comment>
        <translation>
            <numerusform>‏%n آخرين</numerusform>
            <numerusform>لاعب آخر</numerusform>
            <numerusform>لاعبين آخرَين</numerusform>
            <numerusform>‏%n آخرين</numerusform>
            <numerusform>‏%n آخرين</numerusform>
            <numerusform>‏%n آخرين</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a pupil, on a worksheet</comment>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>where a pupil stands</comment>
        <translation>الآن</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Sorted by Name</source>
        <translation>حسب الاسم</translation>
    </message>
    <message>
        <source>Sorted by Need</source>
        <translation>حسب الحاجة</translation>
    </message>
    <message>
        <source>Sorted by Date</source>
        <translation>حسب التاريخ</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a table</comment>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of the path</comment>
        <translation>الخطوة</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>النجوم</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>حفظ بصيغة CSV…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) need(s) help.</source>
        <translation>
            <numerusform>يحتاج %n لاعب إلى مساعدة.</numerusform>
            <numerusform>يحتاج لاعب واحد إلى مساعدة.</numerusform>
            <numerusform>يحتاج لاعبان إلى مساعدة.</numerusform>
            <numerusform>يحتاج %n لاعبين إلى مساعدة.</numerusform>
            <numerusform>يحتاج %n لاعبًا إلى مساعدة.</numerusform>
            <numerusform>يحتاج %n لاعب إلى مساعدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is stuck.</source>
        <translation>لا أحد متعثر.</translation>
    </message>
    <message>
        <source>Bagels players</source>
        <translation>لاعبو Bagels</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>حفظ الجدول</translation>
    </message>
    <message>
        <source>Needs help</source>
        <translation>بحاجة إلى مساعدة</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>عدد الجولات</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Undo Import</source>
        <translation>تراجع عن الاستيراد</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>{name} is left out.</source>
        <comment>as in: Ana</comment>
        <translation>لم يُدرج سجل {name}.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>{name}: this name is in the list twice. Add something that tells the two apart.</source>
        <comment>as in: Sam 2</comment>
        <translation>‏{name}: هذا الاسم مكرر في القائمة. أضف ما يميّز بين الاثنين.</translation>
    </message>
    <message>
        <source>Removed Players…</source>
        <translation>اللاعبون المُزالون…</translation>
    </message>
    <message>
        <source>The first player can only be renamed.</source>
        <translation>اللاعب الأول يمكن تغيير اسمه فقط.</translation>
    </message>
    <message>
        <source>Remove {names}? You can restore them from Removed Players.</source>
        <comment>as in: Ana and Bo</comment>
        <translation>هل تريد إزالة {names}؟ يمكن التراجع من «اللاعبون المُزالون».</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message numerus="yes">
        <source>This row has {symbols} too, so they earn just as many clues here.</source>
        <comment>as in: 4 and 5</comment>
        <translation>
            <numerusform>في هذا الصف {symbols} أيضًا، فتنال هنا عدد الأدلة نفسه.</numerusform>
            <numerusform>في هذا الصف {symbols} أيضًا، فينال دليلًا هنا كذلك.</numerusform>
            <numerusform>في هذا الصف {symbols} أيضًا، فينالان هنا عدد الأدلة نفسه.</numerusform>
            <numerusform>في هذا الصف {symbols} أيضًا، فتنال هنا عدد الأدلة نفسه.</numerusform>
            <numerusform>في هذا الصف {symbols} أيضًا، فتنال هنا عدد الأدلة نفسه.</numerusform>
            <numerusform>في هذا الصف {symbols} أيضًا، فتنال هنا عدد الأدلة نفسه.</numerusform>
        </translation>
    </message>
    <message>
        <source>We counted {length:one|two|three|four}, which is the whole code. So the rest are out: {symbols}.</source>
        <comment>as in: three; 4 and 5</comment>
        <translation>عددنا {length:واحدًا|اثنين|ثلاثة|أربعة}، وهذه هي الشفرة كلها. إذن الباقي خارجها: {symbols}.</translation>
    </message>
    <message>
        <source>Your real marks already break this. Stop pretending, and check them.</source>
        <translation>علاماتك الحقيقية تخالف هذا أصلًا. أوقف التخيل، وراجعها.</translation>
    </message>
    <message>
        <source>Too many emoji!</source>
        <translation>الصور أكثر من اللازم!</translation>
    </message>
    <message>
        <source>Too many digits!</source>
        <translation>الأرقام أكثر من اللازم!</translation>
    </message>
    <message>
        <source>No place is left for {symbol}!</source>
        <comment>as in: 4</comment>
        <translation>لم يبقَ مكان يشغله {symbol}!</translation>
    </message>
    <message>
        <source>To test that, press What If, and then a lit tile.</source>
        <translation>لتختبر ذلك، اضغط «ماذا لو»، ثم بطاقة مضاءة.</translation>
    </message>
    <message>
        <source>Choose its tile.</source>
        <translation>اختر بطاقته.</translation>
    </message>
    <message>
        <source>Type it.</source>
        <translation>اكتبه.</translation>
    </message>
    <message>
        <source>Look at the keys that are not crossed out</source>
        <translation>انظر إلى المفاتيح غير المشطوبة</translation>
    </message>
    <message>
        <source>The key trick was “{name}”.</source>
        <comment>as in: Swap</comment>
        <translation>الحيلة الأهم كانت «{name}».</translation>
    </message>
    <message>
        <source>Cross out and circle digits on the board. That is not help.</source>
        <translation>اشطب الأرقام وضع حولها دوائر على اللوحة. هذا لا يُعدّ مساعدة.</translation>
    </message>
    <message>
        <source>{name} already has some of these games.</source>
        <comment>as in: Ana</comment>
        <translation>بعض هذه الجولات موجود من قبل عند {name}.</translation>
    </message>
    <message>
        <source>If this is for a teacher, use Rename to give your name, and export again.</source>
        <translation>إن كان هذا لمعلّمك، فاكتب اسمك من «تغيير الاسم»، ثم صدّر من جديد.</translation>
    </message>
    <message>
        <source>Choose your name.</source>
        <translation>اختر اسمك.</translation>
    </message>
    <message>
        <source>This record cannot be read</source>
        <translation>تعذرت قراءة هذا السجل</translation>
    </message>
    <message>
        <source>Has not begun</source>
        <translation>لم يبدأ</translation>
    </message>
    <message>
        <source>Proved a Hard puzzle</source>
        <translation>أثبت حل لغز صعب</translation>
    </message>
    <message numerus="yes">
        <source>Lost all %n game(s)</source>
        <translation>
            <numerusform>خسر %n جولة، وهي كل جولاته</numerusform>
            <numerusform>خسر جولة واحدة</numerusform>
            <numerusform>خسر كلتا الجولتين</numerusform>
            <numerusform>خسر %n جولات، وهي كل جولاته</numerusform>
            <numerusform>خسر %n جولة، وهي كل جولاته</numerusform>
            <numerusform>خسر %n جولة، وهي كل جولاته</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuck on “{name}”: gave up %n time(s)</source>
        <comment>as in: Easy Puzzle</comment>
        <translation>
            <numerusform>متعثر في «{name}»: استسلم %n مرة</numerusform>
            <numerusform>متعثر في «{name}»: استسلم مرة واحدة</numerusform>
            <numerusform>متعثر في «{name}»: استسلم مرتين</numerusform>
            <numerusform>متعثر في «{name}»: استسلم %n مرات</numerusform>
            <numerusform>متعثر في «{name}»: استسلم %n مرة</numerusform>
            <numerusform>متعثر في «{name}»: استسلم %n مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck on “{name}”: {right} of {count} right</source>
        <comment>as in: Swap; 3 of 10</comment>
        <translation>متعثر في «{name}»: الصحيح {right} من {count}</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>قبل %n يوم</numerusform>
            <numerusform>قبل يوم</numerusform>
            <numerusform>قبل يومين</numerusform>
            <numerusform>قبل %n أيام</numerusform>
            <numerusform>قبل %n يومًا</numerusform>
            <numerusform>قبل %n يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>At the first try</source>
        <comment>puzzles solved</comment>
        <translation>من أول مرة</translation>
    </message>
    <message>
        <source>With help or retries</source>
        <comment>puzzles solved</comment>
        <translation>بمساعدة أو إعادة</translation>
    </message>
    <message>
        <source>Given up</source>
        <comment>puzzles</comment>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Won {wins} of {count}</source>
        <comment>games, as in: 3 of 5</comment>
        <translation>فوز في {wins} من {count}</translation>
    </message>
    <message>
        <source>Calendar. Arrows choose a day, and Return opens it.</source>
        <translation>التقويم. الأسهم تختار يومًا، ومفتاح الإدخال يفتحه.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>Games, newest first. Return opens the review.</source>
        <translation>الجولات، الأحدث أولًا. مفتاح الإدخال يفتح المراجعة.</translation>
    </message>
    <message>
        <source>Games appear here as they end.</source>
        <translation>تظهر الجولات هنا عند انتهائها.</translation>
    </message>
    <message>
        <source>Progress in</source>
        <translation>التقدم في</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>تقدمك</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>تصفير</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>تصفير…</translation>
    </message>
    <message>
        <source>Reset this tally</source>
        <translation>تصفير هذه الحصيلة</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>One of these rows has more clues. Both rows have {symbols}, so look at what has changed.</source>
        <comment>as in: 4 and 5</comment>
        <translation>لأحد هذين الصفين أدلة أكثر. في كليهما {symbols}، فانظر إلى ما تغيّر.</translation>
    </message>
    <message>
        <source>The other clues hide among {others}. This row has no more clues, so cross out {symbols}.</source>
        <comment>as in: 2 and 3; 4</comment>
        <translation>الأدلة الأخرى مختبئة بين {others}. فلا يبقى لهذا الصف دليل، إذن اشطب {symbols}.</translation>
    </message>
    <message>
        <source>This cannot be the code: row {row} would earn {instead}, not {clues}. To play it anyway, press Go again.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>لا يمكن أن تكون هذه هي الشفرة: الصف {row} سينال {instead}، وليس {clues}. لتلعبها رغم ذلك، اضغط «جرّب» ثانية.</translation>
    </message>
    <message>
        <source>If this were the code, row {row} would earn {instead}, not {clues}. Try a guess that fits every clue.</source>
        <comment>as in: 2; Pico; Fermi Pico</comment>
        <translation>لو كانت هذه هي الشفرة، لنال الصف {row} ‏{instead}، وليس {clues}. جرّب تخمينًا يوافق كل الأدلة.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Press Go!</source>
        <translation>اضغط «جرّب»!</translation>
    </message>
    <message>
        <source>You can finish it!</source>
        <translation>يمكنك إكمال الحل!</translation>
    </message>
    <message>
        <source>Type any guess, and press Go.</source>
        <translation>اكتب أي تخمين، ثم اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Press “{button}”</source>
        <comment>as in: In</comment>
        <translation>اضغط «{button}»</translation>
    </message>
    <message>
        <source>Press the lit place</source>
        <translation>اضغط المكان المضاء</translation>
    </message>
    <message>
        <source>Press the lit {symbols}</source>
        <comment>as in: 4 and 5</comment>
        <translation>اضغط المضاء: {symbols}</translation>
    </message>
    <message>
        <source>Open!</source>
        <comment>of a safe</comment>
        <translation>فُتحت!</translation>
    </message>
    <message>
        <source>Open it together</source>
        <translation>لنفتحها معًا</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three} more for the prize!</source>
        <comment>safes</comment>
        <translation>
            <numerusform>بقيت {count:واحدة|اثنتان|ثلاث} للجائزة!</numerusform>
            <numerusform>بقيت خزنة واحدة للجائزة!</numerusform>
            <numerusform>بقيت خزنتان للجائزة!</numerusform>
            <numerusform>بقيت {count:واحدة|اثنتان|ثلاث} خزنات للجائزة!</numerusform>
            <numerusform>بقيت {count:واحدة|اثنتان|ثلاث} خزنة للجائزة!</numerusform>
            <numerusform>بقيت {count:واحدة|اثنتان|ثلاث} خزنة للجائزة!</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark what you find out. Then type the code.</source>
        <translation>ضع علامة على ما تكتشفه. ثم اكتب الشفرة.</translation>
    </message>
    <message>
        <source>Try {guess}. It could be the code.</source>
        <comment>as in: Try 462</comment>
        <translation>جرّب {guess}. قد يكون هو الشفرة.</translation>
    </message>
    <message>
        <source>Try {guess}. It cannot win, but it is a good test.</source>
        <comment>as in: Try 462</comment>
        <translation>جرّب {guess}. لن يفوز، لكنه اختبار جيد.</translation>
    </message>
    <message>
        <source>On to the next safe!</source>
        <translation>إلى الخزنة التالية!</translation>
    </message>
    <message>
        <source>Now you try!</source>
        <translation>الآن دورك!</translation>
    </message>
    <message>
        <source>Teamwork!</source>
        <translation>نجحنا معًا!</translation>
    </message>
    <message>
        <source>This is tricky. Ask a grown-up to try one with you.</source>
        <translation>هذا صعب. اطلب من أحد الكبار أن يجرّب واحدة معك.</translation>
    </message>
    <message>
        <source>For gold, open it without Hint.</source>
        <translation>لتنال الذهب، افتحها دون «تلميح».</translation>
    </message>
    <message>
        <source>Hide Tools</source>
        <translation>أخفِ الأدوات</translation>
    </message>
    <message>
        <source>What the marks say</source>
        <translation>ما تقوله العلامات</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>في الملف</translation>
    </message>
    <message>
        <source>Add their work to</source>
        <translation>يُضاف عمله إلى</translation>
    </message>
    <message>
        <source>Export copies everyone to other computers. Import brings their work back.</source>
        <translation>«تصدير» ينسخ الجميع إلى حواسيب أخرى، و«استيراد» يعيد عملهم.</translation>
    </message>
    <message>
        <source>New PIN…</source>
        <translation>رمز PIN جديد…</translation>
    </message>
    <message>
        <source>See Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>متعثر</translation>
    </message>
    <message>
        <source>Choose where to save the work</source>
        <translation>اختر مكان حفظ العمل</translation>
    </message>
    <message>
        <source>Copy the settings folder instead.</source>
        <translation>انسخ مجلد الإعدادات بدلًا من ذلك.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>إجابات خاطئة</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>share of games</comment>
        <translation>الفوز</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the longest streak</comment>
        <translation>الأطول</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) had help.</source>
        <translation>
            <numerusform>‏%n فوز بمساعدة.</numerusform>
            <numerusform>فوز واحد بمساعدة.</numerusform>
            <numerusform>فوزان بمساعدة.</numerusform>
            <numerusform>‏%n مرات فوز بمساعدة.</numerusform>
            <numerusform>‏%n فوزًا بمساعدة.</numerusform>
            <numerusform>‏%n فوز بمساعدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played late.</source>
        <translation>
            <numerusform>‏%n جولة بعد الموعد.</numerusform>
            <numerusform>جولة واحدة بعد الموعد.</numerusform>
            <numerusform>جولتان بعد الموعد.</numerusform>
            <numerusform>‏%n جولات بعد الموعد.</numerusform>
            <numerusform>‏%n جولة بعد الموعد.</numerusform>
            <numerusform>‏%n جولة بعد الموعد.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) on guess {number}.</source>
        <translation>
            <numerusform>‏%n فوز في التخمين {number}.</numerusform>
            <numerusform>فوز واحد في التخمين {number}.</numerusform>
            <numerusform>فوزان في التخمين {number}.</numerusform>
            <numerusform>‏%n مرات فوز في التخمين {number}.</numerusform>
            <numerusform>‏%n فوزًا في التخمين {number}.</numerusform>
            <numerusform>‏%n فوز في التخمين {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins by guesses</source>
        <translation>الفوز حسب التخمينات</translation>
    </message>
    <message>
        <source>Your wins took {mean} guesses on average.</source>
        <translation>متوسط تخميناتك عند الفوز: {mean}.</translation>
    </message>
    <message>
        <source>The computer&apos;s wins by guesses</source>
        <translation>فوز الحاسوب حسب التخمينات</translation>
    </message>
    <message>
        <source>The computer&apos;s wins took {mean} guesses on average.</source>
        <translation>متوسط تخمينات الحاسوب عند الفوز: {mean}.</translation>
    </message>
    <message>
        <source>No wins yet.</source>
        <translation>لا فوز بعد.</translation>
    </message>
    <message>
        <source>streak {streak}, best {best}</source>
        <comment>as in: Easy Puzzle: streak 2, best 5</comment>
        <translation>السلسلة {streak}، الأطول {best}</translation>
    </message>
    <message>
        <source>Solved, by difficulty</source>
        <translation>المحلولة حسب الصعوبة</translation>
    </message>
    <message>
        <source>Finish a game without help to start this line.</source>
        <translation>أكمل جولة بلا مساعدة ليبدأ هذا الخط.</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>جارٍ الحساب…</translation>
    </message>
    <message numerus="yes">
        <source>Your last %n game(s) without help.</source>
        <translation>
            <numerusform>آخر %n جولة لك بلا مساعدة.</numerusform>
            <numerusform>آخر جولة لك بلا مساعدة.</numerusform>
            <numerusform>آخر جولتين لك بلا مساعدة.</numerusform>
            <numerusform>آخر %n جولات لك بلا مساعدة.</numerusform>
            <numerusform>آخر %n جولة لك بلا مساعدة.</numerusform>
            <numerusform>آخر %n جولة لك بلا مساعدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the tallies of “{name}”, in every difficulty?</source>
        <translation>هل تريد تصفير حصيلة «{name}» في كل المستويات؟</translation>
    </message>
    <message>
        <source>Reset the tally of “{name}”?</source>
        <translation>هل تريد تصفير حصيلة «{name}»؟</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message numerus="yes">
        <source>The computer found it in %n guess(es)</source>
        <translation>
            <numerusform>وجدها الحاسوب في %n تخمين</numerusform>
            <numerusform>وجدها الحاسوب في تخمين واحد</numerusform>
            <numerusform>وجدها الحاسوب في تخمينين</numerusform>
            <numerusform>وجدها الحاسوب في %n تخمينات</numerusform>
            <numerusform>وجدها الحاسوب في %n تخمينًا</numerusform>
            <numerusform>وجدها الحاسوب في %n تخمين</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer missed it</source>
        <translation>لم يجدها الحاسوب</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>تم الحل</translation>
    </message>
    <message numerus="yes">
        <source>Won in %n guess(es)</source>
        <translation>
            <numerusform>فوز في %n تخمين</numerusform>
            <numerusform>فوز في تخمين واحد</numerusform>
            <numerusform>فوز في تخمينين</numerusform>
            <numerusform>فوز في %n تخمينات</numerusform>
            <numerusform>فوز في %n تخمينًا</numerusform>
            <numerusform>فوز في %n تخمين</numerusform>
        </translation>
    </message>
    <message>
        <source>Dailies · {month} {year}</source>
        <comment>as in: Dailies · March 2027</comment>
        <translation>شفرات الأيام · {month} {year}</translation>
    </message>
    <message>
        <source>{day}: won.</source>
        <translation>‏{day}: فوز.</translation>
    </message>
    <message>
        <source>{day}: won with help.</source>
        <translation>‏{day}: فوز بمساعدة.</translation>
    </message>
    <message>
        <source>{day}: lost.</source>
        <translation>‏{day}: خسارة.</translation>
    </message>
    <message>
        <source>{day}: under way.</source>
        <translation>‏{day}: لم تنتهِ بعد.</translation>
    </message>
    <message>
        <source>{day}: today, still to play.</source>
        <translation>‏{day}: اليوم، لم تلعبها بعد.</translation>
    </message>
    <message>
        <source>{day}: missed. You can still play it.</source>
        <translation>‏{day}: فاتتك، وما زال بإمكانك لعبها.</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>أغلق المراجعة</translation>
    </message>
    <message>
        <source>The first guess</source>
        <translation>التخمين الأول</translation>
    </message>
    <message>
        <source>You won! Now, one guess to learn from</source>
        <translation>فزت! وهذا تخمين نتعلم منه</translation>
    </message>
    <message>
        <source>One guess to learn from</source>
        <translation>تخمين نتعلم منه</translation>
    </message>
    <message>
        <source>Well played! This was your best guess</source>
        <translation>لعب رائع! هذا أفضل تخميناتك</translation>
    </message>
    <message>
        <source>You chose well. This was your best guess</source>
        <translation>أحسنت الاختيار. هذا أفضل تخميناتك</translation>
    </message>
    <message>
        <source>Only one code was left, and you found it.</source>
        <translation>بقيت شفرة واحدة فقط، وقد وجدتها.</translation>
    </message>
    <message>
        <source>{guess} fitted every clue, and it was the one.</source>
        <comment>as in: 462</comment>
        <translation>‏{guess} وافق كل الأدلة، وكان هو الشفرة.</translation>
    </message>
    <message>
        <source>{guess} is as good a start as any.</source>
        <comment>as in: 462</comment>
        <translation>‏{guess} بداية جيدة كأي بداية أخرى.</translation>
    </message>
    <message>
        <source>{guess} could have been the code, and no guess was clearly better.</source>
        <comment>as in: 462</comment>
        <translation>كان يمكن أن يكون {guess} هو الشفرة، ولا تخمين أفضل منه بوضوح.</translation>
    </message>
    <message>
        <source>{guess} could not win, but it was a fine test.</source>
        <comment>as in: 462</comment>
        <translation>لم يكن {guess} ليفوز، لكنه كان اختبارًا جيدًا.</translation>
    </message>
    <message>
        <source>Only one code was left. It was {better}.</source>
        <comment>as in: 462</comment>
        <translation>بقيت شفرة واحدة فقط، وهي {better}.</translation>
    </message>
    <message>
        <source>A last guess should fit every clue, as {better} does.</source>
        <comment>as in: 462</comment>
        <translation>ينبغي أن يوافق التخمين الأخير كل الأدلة، مثل {better}.</translation>
    </message>
    <message>
        <source>{guess} could tell you nothing new, and {better} could.</source>
        <comment>as in: 462; 057</comment>
        <translation>‏{guess} لم يكن ليخبرك بجديد، بخلاف {better}.</translation>
    </message>
    <message>
        <source>{better} could not be the code, but its clue would help you more to win in time.</source>
        <comment>as in: 057</comment>
        <translation>‏{better} لا يمكن أن يكون الشفرة، لكن دليله أنفع لك لتفوز قبل نفاد التخمينات.</translation>
    </message>
    <message>
        <source>With {better} you could be sure to win in time. With {guess} you could not.</source>
        <comment>as in: 057; 462</comment>
        <translation>مع {better} كنت تضمن الفوز قبل نفاد التخمينات. أما مع {guess} فلا.</translation>
    </message>
    <message>
        <source>{better} gave you a better chance to win in time than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>فرصتك في الفوز قبل نفاد التخمينات أكبر مع {better} منها مع {guess}.</translation>
    </message>
    <message>
        <source>{better} usually cracks the code sooner than {guess}.</source>
        <comment>as in: 057; 462</comment>
        <translation>‏{better} يفك الشفرة عادة أسرع من {guess}.</translation>
    </message>
    <message numerus="yes">
        <source>You could already cross out {symbols}, so {better} leaves them out.</source>
        <comment>as in: 4 and 5; 062</comment>
        <translation>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منها.</numerusform>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منه.</numerusform>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منهما.</numerusform>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منها.</numerusform>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منها.</numerusform>
            <numerusform>كان بإمكانك شطب {symbols}، لذا يخلو {better} منها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell that {symbols} are in, so {better} has them.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمها {better}.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمه {better}.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمهما {better}.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمها {better}.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمها {better}.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أن {symbols} في الشفرة، لذا يضمها {better}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You could already tell where {symbols} go, so {better} has them there.</source>
        <comment>as in: 4 and 5; 452</comment>
        <translation>
            <numerusform>كان بإمكانك أن تعرف أماكن {symbols}، لذا يضعها {better} هناك.</numerusform>
            <numerusform>كان بإمكانك أن تعرف مكان {symbols}، لذا يضعه {better} هناك.</numerusform>
            <numerusform>كان بإمكانك أن تعرف مكانَي {symbols}، لذا يضعهما {better} هناك.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أماكن {symbols}، لذا يضعها {better} هناك.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أماكن {symbols}، لذا يضعها {better} هناك.</numerusform>
            <numerusform>كان بإمكانك أن تعرف أماكن {symbols}، لذا يضعها {better} هناك.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could already tell that {symbols} cannot go there. {better} avoids that.</source>
        <comment>as in: 4 and 5; 542</comment>
        <translation>كان بإمكانك أن تعرف أن وضع {symbols} هناك لا يصحّ. أما {better} فيتجنب ذلك.</translation>
    </message>
    <message>
        <source>Chance to win: {chance} with {guess}, and {best_chance} with {best}.</source>
        <comment>as in: 37.5%; 462; 100%; 057</comment>
        <translation>فرصة الفوز: {chance} مع {guess}، و{best_chance} مع {best}.</translation>
    </message>
    <message>
        <source>Guesses needed on average: {guesses} with {guess}, and {best_guesses} with {best}.</source>
        <comment>as in: 2.00; 462; 1.50; 057</comment>
        <translation>متوسط التخمينات اللازمة: {guesses} مع {guess}، و{best_guesses} مع {best}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Answer {clue}</source>
        <comment>as in: Answer Fermi</comment>
        <translation>أجب: {clue}</translation>
    </message>
    <message>
        <source>Type a digit</source>
        <translation>اكتب رقمًا</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>تحرك يسارًا</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحرك يمينًا</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>امسح</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>جرّب</translation>
    </message>
    <message>
        <source>Press the coloured button</source>
        <translation>اضغط الزر الملوّن</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;جولة جديدة</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>Previous row</source>
        <translation>الصف السابق</translation>
    </message>
    <message>
        <source>Next row</source>
        <translation>الصف التالي</translation>
    </message>
    <message>
        <source>&amp;Out</source>
        <comment>a tool: not in the code</comment>
        <translation>&amp;خارج</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <comment>a tool: in the code</comment>
        <translation>&amp;داخل</translation>
    </message>
    <message>
        <source>H&amp;ere</source>
        <comment>a tool: in this place</comment>
        <translation>&amp;هنا</translation>
    </message>
    <message>
        <source>&amp;Not Here</source>
        <comment>a tool: not in this place</comment>
        <translation>&amp;ليس هنا</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>الأداة التالية</translation>
    </message>
    <message>
        <source>Previous tile, in an earlier row</source>
        <translation>البطاقة السابقة، في صف سابق</translation>
    </message>
    <message>
        <source>Next tile, in an earlier row</source>
        <translation>البطاقة التالية، في صف سابق</translation>
    </message>
    <message>
        <source>Mark the tile that the arrows have led to</source>
        <translation>ضع علامة على البطاقة التي وصلت إليها بالأسهم</translation>
    </message>
    <message>
        <source>Mark a digit</source>
        <translation>ضع علامة على رقم</translation>
    </message>
    <message>
        <source>Put the brackets on a place of the secret</source>
        <translation>ضع القوسين على مكان في الشفرة السرية</translation>
    </message>
    <message>
        <source>Marking Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>&amp;Clear Marks</source>
        <translation>امسح ال&amp;علامات</translation>
    </message>
    <message>
        <source>&amp;What If</source>
        <comment>a tool: pretend</comment>
        <translation>&amp;ماذا لو</translation>
    </message>
    <message>
        <source>Stop Pretending</source>
        <translation>أوقف التخيل</translation>
    </message>
    <message>
        <source>Keep the opposite of the first pretend mark</source>
        <translation>ثبّت عكس العلامة الخيالية الأولى</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>تلم&amp;يح</translation>
    </message>
    <message>
        <source>&amp;Just a Guess</source>
        <translation>ضع تخمينًا &amp;في الصف</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to what the coach said before</comment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>what the coach has to say</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Which Trick?</source>
        <translation>أي حيلة؟</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>تع&amp;لّم</translation>
    </message>
    <message>
        <source>Teach Me</source>
        <translation>علّمني</translation>
    </message>
    <message>
        <source>Read Aloud</source>
        <translation>اقرأ بصوت مسموع</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>تدرّب عليها</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>م&amp;راجعة</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>ال&amp;حل</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;مشاركة</translation>
    </message>
    <message>
        <source>&amp;Copy This Code as a Challenge</source>
        <translation>ا&amp;نسخ هذه الشفرة للتحدي</translation>
    </message>
    <message>
        <source>&amp;Ways to Play</source>
        <translation>&amp;طرق اللعب</translation>
    </message>
    <message>
        <source>&amp;Play a Challenge…</source>
        <translation>العب &amp;تحديًا…</translation>
    </message>
    <message>
        <source>C&amp;ustom…</source>
        <translation>م&amp;خصصة…</translation>
    </message>
    <message>
        <source>Pro&amp;gress</source>
        <translation>التق&amp;دم</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>الجولات السابقة</translation>
    </message>
    <message>
        <source>Past Dailies</source>
        <translation>شفرات الأيام الماضية</translation>
    </message>
    <message>
        <source>Pl&amp;ayers…</source>
        <translation>اللاعبو&amp;ن…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>All Players</source>
        <translation>كل اللاعبين</translation>
    </message>
    <message>
        <source>Hand In My Work…</source>
        <translation>تسليم عملي…</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>عرض المرحلة</translation>
    </message>
    <message>
        <source>Print the Stage…</source>
        <translation>طباعة المرحلة…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>أ&amp;وراق العمل…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;كيف تلعب</translation>
    </message>
    <message>
        <source>&amp;Show Settings Folder</source>
        <translation>&amp;عرض مجلد الإعدادات</translation>
    </message>
    <message>
        <source>&amp;About Bagels</source>
        <translation>&amp;حول Bagels</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>ت&amp;كبير</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>ال&amp;حجم الفعلي</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>Press the button beside New Game</source>
        <translation>اضغط الزر المجاور لزر «جولة جديدة»</translation>
    </message>
    <message>
        <source>Close what is open</source>
        <translation>أغلق ما هو مفتوح</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>رمز PIN غير صحيح.</translation>
    </message>
    <message>
        <source>A PIN needs at least four digits.</source>
        <translation>يحتاج رمز PIN إلى أربعة أرقام على الأقل.</translation>
    </message>
    <message>
        <source>Type the teacher&apos;s PIN.</source>
        <translation>اكتب رمز PIN الخاص بالمعلّم.</translation>
    </message>
    <message>
        <source>Choose a PIN. It keeps pupils out of the class list, the results and the answers.</source>
        <translation>اختر رمز PIN. فهو يمنع التلاميذ من الوصول إلى قائمة الفصل والنتائج والإجابات.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ال&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;خيارات</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <comment>menu</comment>
        <translation>العلام&amp;ات</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <comment>menu</comment>
        <translation>الع&amp;ب</translation>
    </message>
    <message>
        <source>Rul&amp;es</source>
        <comment>menu</comment>
        <translation>ال&amp;قواعد</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>&amp;جولات لم تنتهِ</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <comment>theme</comment>
        <translation>ال&amp;نظام</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;فاتح</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>د&amp;اكن</translation>
    </message>
    <message>
        <source>Ani&amp;mations</source>
        <translation>الح&amp;ركات</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>لغة النظام</translation>
    </message>
    <message>
        <source>&amp;Place Values</source>
        <translation>ال&amp;قيم المكانية</translation>
    </message>
    <message>
        <source>&amp;Read Everything Aloud</source>
        <translation>اق&amp;رأ كل شيء بصوت مسموع</translation>
    </message>
    <message>
        <source>Your game will wait for you.</source>
        <translation>ستبقى جولتك في انتظارك.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>أغلق رغم ذلك</translation>
    </message>
    <message>
        <source>Your latest games could not be saved, and will be lost if you close now.</source>
        <translation>تعذر حفظ جولاتك الأخيرة، وستضيع إن أغلقت الآن.</translation>
    </message>
    <message>
        <source>The latest games of {names} could not be saved, and will be lost if you close now.</source>
        <comment>as in: of Ana and Bo</comment>
        <translation>تعذر حفظ آخر جولات {names}، وستضيع إن أغلقت الآن.</translation>
    </message>
    <message>
        <source>{name} is not a file that Bagels has exported.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>‏{name} ليس ملفًا صدّره Bagels.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short. Export it again.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>‏{name} تالف أو ناقص. صدّره من جديد.</translation>
    </message>
    <message>
        <source>{name} is from a newer version of Bagels. Upgrade this one first.</source>
        <comment>as in: Ana.bagels</comment>
        <translation>‏{name} من إصدار أحدث من Bagels. حدّث هذا الإصدار أولًا.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} MB.</source>
        <comment>as in: Ana.bagels; 64</comment>
        <translation>‏{name} كبير جدًا: الحد الأقصى لملف التصدير {limit} ميغابايت.</translation>
    </message>
    <message>
        <source>{name} is too large: an export can hold at most {limit} players.</source>
        <comment>as in: Ana.bagels; 200</comment>
        <translation>‏{name} كبير جدًا: الحد الأقصى لعدد اللاعبين في ملف التصدير {limit}.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <comment>as in: a path; Permission denied</comment>
        <translation>تعذرت قراءة {path}: {cause}.</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>a locale that writes 0 to 9, whose rules join a list: 1, 2 and 3</comment>
        <translation>ar_AE</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the language&apos;s own name</comment>
        <translation>العربية</translation>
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
        <translation>ليس في الشفرة.</translation>
    </message>
    <message>
        <source>It is in the code.</source>
        <translation>إنه في الشفرة.</translation>
    </message>
    <message>
        <source>It goes in this place.</source>
        <translation>هذا مكانه.</translation>
    </message>
    <message>
        <source>It does not go in this place.</source>
        <translation>هذا ليس مكانه.</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>بلا علامة</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>مستبعد</translation>
    </message>
    <message>
        <source>in the code</source>
        <translation>في الشفرة</translation>
    </message>
    <message>
        <source>right here</source>
        <comment>a digit&apos;s place</comment>
        <translation>مكانه هنا</translation>
    </message>
    <message>
        <source>in the code, but not here</source>
        <translation>في الشفرة، لكن ليس هنا</translation>
    </message>
    <message>
        <source>not here</source>
        <comment>a digit&apos;s place</comment>
        <translation>ليس هنا</translation>
    </message>
    <message>
        <source>pretend</source>
        <comment>a mark</comment>
        <translation>خيالية</translation>
    </message>
    <message>
        <source>in this place</source>
        <translation>في هذا المكان</translation>
    </message>
    <message>
        <source>What if {symbol} is out?</source>
        <comment>as in: 4</comment>
        <translation>ماذا لو كان {symbol} خارج الشفرة؟</translation>
    </message>
    <message>
        <source>What if {symbol} is in the code?</source>
        <comment>as in: 4</comment>
        <translation>ماذا لو كان {symbol} في الشفرة؟</translation>
    </message>
    <message>
        <source>What if {symbol} goes in the {place:first|second|third|fourth} place?</source>
        <translation>ماذا لو كان {symbol} في المكان {place:الأول|الثاني|الثالث|الرابع} من اليسار؟</translation>
    </message>
    <message>
        <source>What if {symbol} is not in the {place:first|second|third|fourth} place?</source>
        <translation>ماذا لو لم يكن {symbol} {place:الأول|الثاني|الثالث|الرابع} من اليسار؟</translation>
    </message>
    <message>
        <source>Cross Out {symbol}</source>
        <comment>as in: 4</comment>
        <translation>اشطب {symbol}</translation>
    </message>
    <message>
        <source>Mark {symbol} In</source>
        <comment>as in: 4</comment>
        <translation>ثبّت: {symbol} داخل</translation>
    </message>
    <message>
        <source>Mark {symbol} Here</source>
        <comment>as in: 4</comment>
        <translation>ثبّت: {symbol} هنا</translation>
    </message>
    <message>
        <source>Mark {symbol} Not Here</source>
        <comment>as in: 4</comment>
        <translation>ثبّت: {symbol} ليس هنا</translation>
    </message>
    <message>
        <source>What goes in this place of the code? Type it.</source>
        <translation>ماذا يوضع في هذا المكان من الشفرة؟ اكتبه.</translation>
    </message>
    <message>
        <source>Now choose a place in the secret code, to mark {symbol} there.</source>
        <comment>as in: 4</comment>
        <translation>اختر الآن مكانًا في الشفرة السرية، لتضع فيه علامة {symbol}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Two Digits</source>
        <translation>رقمان</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Four Digits</source>
        <translation>أربعة أرقام</translation>
    </message>
    <message>
        <source>Strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>صارم</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>فردي</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>شفرة اليوم</translation>
    </message>
    <message>
        <source>Past Daily</source>
        <translation>شفرة يوم مضى</translation>
    </message>
    <message>
        <source>Easy Puzzle</source>
        <translation>لغز سهل</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium Puzzle</source>
        <translation>لغز متوسط</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard Puzzle</source>
        <translation>لغز صعب</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>difficulty of a puzzle</comment>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert Puzzle</source>
        <translation>لغز للخبراء</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>difficulty of a puzzle</comment>
        <translation>للخبراء</translation>
    </message>
    <message>
        <source>With a Friend</source>
        <translation>مع صديق</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>تحدٍّ</translation>
    </message>
    <message>
        <source>Set a Challenge</source>
        <translation>ضع تحديًا</translation>
    </message>
    <message>
        <source>You Lead</source>
        <translation>خبّئ شفرة</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>حلّ</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>Past Daily Puzzle</source>
        <translation>لغز يوم مضى</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Symbols may repeat</source>
        <translation>يجوز تكرار الرموز</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>الأدلة</translation>
    </message>
    <message>
        <source>Counted, as in Classic</source>
        <translation>بالعدد، كما في الكلاسيكي</translation>
    </message>
    <message>
        <source>One for each place, in order</source>
        <translation>دليل لكل مكان، بالترتيب</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>الرموز</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>أرقام</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>التخمينات</translation>
    </message>
    <message>
        <source>Strict: guesses must fit the clues</source>
        <translation>صارم: يجب أن يوافق التخمين الأدلة</translation>
    </message>
    <message>
        <source>The code may start with 0</source>
        <translation>قد تبدأ الشفرة بالرقم 0</translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different digit(s)</source>
        <comment>a title</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان مختلفان</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام مختلفة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} different emoji</source>
        <comment>a title</comment>
        <translation>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة</numerusform>
            <numerusform>صورة واحدة</numerusform>
            <numerusform>صورتان مختلفتان</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور مختلفة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} digit(s) that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان قد يتكرران</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} أرقام قد تتكرر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:One|Two|Three|Four|Five|Six} emoji that may repeat</source>
        <comment>a title</comment>
        <translation>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر</numerusform>
            <numerusform>صورة واحدة</numerusform>
            <numerusform>صورتان قد تتكرران</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر</numerusform>
            <numerusform>‏{count:واحدة|اثنتان|ثلاث|أربع|خمس|ست|سبع|ثماني} صور قد تتكرر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es)</source>
        <translation>
            <numerusform>‏%n تخمين</numerusform>
            <numerusform>تخمين واحد</numerusform>
            <numerusform>تخمينان</numerusform>
            <numerusform>‏%n تخمينات</numerusform>
            <numerusform>‏%n تخمينًا</numerusform>
            <numerusform>‏%n تخمين</numerusform>
        </translation>
    </message>
    <message>
        <source>clues by position</source>
        <translation>دليل لكل مكان</translation>
    </message>
    <message>
        <source>strict</source>
        <comment>rules in which every guess must fit the clues</comment>
        <translation>صارم</translation>
    </message>
    <message>
        <source>no leading zero</source>
        <translation>لا صفر في البداية</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>اللاعب 1</translation>
    </message>
    <message>
        <source>Row {row}: {guess} earns {clues}.</source>
        <comment>as in: 2; 462; Fermi Pico</comment>
        <translation>الصف {row}: {guess} ينال {clues}.</translation>
    </message>
    <message>
        <source>{path} was missing, so your record was restored from its last good copy.</source>
        <translation>الملف {path} مفقود، فاستُعيد سجلك من آخر نسخة سليمة.</translation>
    </message>
    <message>
        <source>Your record was damaged, so its last good copy was restored. The damaged file is kept as {path}</source>
        <translation>كان سجلك تالفًا، فاستُعيدت آخر نسخة سليمة منه. الملف التالف محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>Your record was damaged and has no good copy, so the tallies start again. The damaged file is kept as {path}</source>
        <translation>كان سجلك تالفًا وليست له نسخة سليمة، فبدأت الحصيلة من جديد. الملف التالف محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was taken from its last good copy: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>كان في جزء من سجلك خطأ، فأُخذ من آخر نسخة سليمة: {wrong}. لم يتغير الباقي. الملف الأصلي محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>Part of your record was wrong, and was reset: {wrong}. The rest is unchanged. The file as it was is kept as {path}</source>
        <translation>كان في جزء من سجلك خطأ، فأُعيد ضبطه: {wrong}. لم يتغير الباقي. الملف الأصلي محفوظ باسم {path}</translation>
    </message>
    <message>
        <source>A newer version of Bagels wrote {path}, so it is left as it is. You can play, but this version is not saving.</source>
        <translation>إصدار أحدث من Bagels كتب الملف {path}، فتُرك كما هو. يمكنك اللعب، لكن هذا الإصدار لن يحفظ شيئًا.</translation>
    </message>
    <message>
        <source>{path} cannot be read, so it is left as it is. You can play, but Bagels is not saving.</source>
        <translation>تعذرت قراءة {path}، فتُرك كما هو. يمكنك اللعب، لكن Bagels لن يحفظ شيئًا.</translation>
    </message>
    <message>
        <source>You were last playing a mode or rules that this version of Bagels does not know, so another game is open. Your games and tallies are kept.</source>
        <translation>لعبت آخر مرة بطريقة أو قواعد لا يعرفها هذا الإصدار من Bagels، ففُتحت جولة أخرى. جولاتك وحصيلتك محفوظة.</translation>
    </message>
    <message>
        <source>{guess}: {clues}.</source>
        <comment>as in: 1 3 2: one Fermi, two Picos.</comment>
        <translation>{guess}: {clues}.</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>مخفي</translation>
    </message>
    <message>
        <source>{row}. Place {place}.</source>
        <translation>‏{row}. المكان {place}.</translation>
    </message>
    <message>
        <source>{guess}: blank.</source>
        <comment>a guess with no clues yet: 1 3 2: blank.</comment>
        <translation>‏{guess}: فارغ.</translation>
    </message>
    <message>
        <source>Dashed row: {text}</source>
        <comment>as in: Dashed row: 5 8 blank.</comment>
        <translation>الصف المنقّط: {text}</translation>
    </message>
    <message>
        <source>This answer is in question.</source>
        <translation>هذه الإجابة موضع شك.</translation>
    </message>
    <message>
        <source>Row {number}: {text}</source>
        <translation>الصف {number}: {text}</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>the grade of a guess</comment>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Good</source>
        <comment>the grade of a guess</comment>
        <translation>جيد</translation>
    </message>
    <message>
        <source>Weak</source>
        <comment>the grade of a guess</comment>
        <translation>ضعيف</translation>
    </message>
    <message>
        <source>Slip</source>
        <comment>the grade of a guess: a mistake</comment>
        <translation>هفوة</translation>
    </message>
    <message>
        <source>Cracked</source>
        <comment>the grade of the winning guess</comment>
        <translation>فائز</translation>
    </message>
    <message>
        <source>{count} of {length} counted</source>
        <comment>as in: 2 of 3 digits of the code</comment>
        <translation>المجموع {count} من {length}</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>صبار</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>house</source>
        <translation>بيت</translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Fermi(s)</source>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Fermi</numerusform>
            <numerusform>‏Fermi واحد</numerusform>
            <numerusform>اثنان من Fermi</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Fermi</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Fermi</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Fermi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:one|two|three|four} Pico(s)</source>
        <translation>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Pico</numerusform>
            <numerusform>‏Pico واحد</numerusform>
            <numerusform>اثنان من Pico</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Pico</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Pico</numerusform>
            <numerusform>‏{count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} من Pico</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <comment>between spoken items, as in: one Fermi, two Picos</comment>
        <translation>، </translation>
    </message>
    <message>
        <source>Right emoji, right place</source>
        <translation>صورة صحيحة في مكانها</translation>
    </message>
    <message>
        <source>Right digit, right place</source>
        <translation>رقم صحيح في مكانه</translation>
    </message>
    <message>
        <source>Right emoji, wrong place</source>
        <translation>صورة صحيحة في غير مكانها</translation>
    </message>
    <message>
        <source>Right digit, wrong place</source>
        <translation>رقم صحيح في غير مكانه</translation>
    </message>
    <message>
        <source>Not in the code</source>
        <translation>ليس في الشفرة</translation>
    </message>
    <message>
        <source>No emoji is in the code</source>
        <translation>لا صورة منها في الشفرة</translation>
    </message>
    <message>
        <source>No digit is in the code</source>
        <translation>لا يوجد رقم صحيح</translation>
    </message>
    <message>
        <source>Fermi: Right emoji, right place.</source>
        <translation>‏Fermi: صورة صحيحة في مكانها.</translation>
    </message>
    <message>
        <source>Fermi: Right digit, right place.</source>
        <translation>‏Fermi: رقم صحيح في مكانه.</translation>
    </message>
    <message>
        <source>Pico: Right emoji, wrong place.</source>
        <translation>‏Pico: صورة صحيحة في غير مكانها.</translation>
    </message>
    <message>
        <source>Pico: Right digit, wrong place.</source>
        <translation>‏Pico: رقم صحيح في غير مكانه.</translation>
    </message>
    <message>
        <source>Bagel: Not in the code.</source>
        <translation>‏Bagel: ليس في الشفرة.</translation>
    </message>
    <message>
        <source>Bagels: No emoji is in the code.</source>
        <translation>‏Bagels: لا صورة منها في الشفرة.</translation>
    </message>
    <message>
        <source>Bagels: No digit is in the code.</source>
        <translation>‏Bagels: لا يوجد رقم صحيح.</translation>
    </message>
    <message>
        <source>But which? That is the puzzle!</source>
        <translation>ولكن أيّها؟ هذا هو اللغز!</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
    <message>
        <source>The order of the clues gives no place away.</source>
        <translation>الأدلة ليست بترتيب البطاقات.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>الآحاد</translation>
    </message>
    <message>
        <source>Did not see that {guess} earns {clues}.</source>
        <comment>as in: 147; Pico</comment>
        <translation>لم يلاحظ أن {guess} ينال {clues}.</translation>
    </message>
    <message>
        <source>Tens</source>
        <translation>العشرات</translation>
    </message>
    <message>
        <source>Hundreds</source>
        <translation>المئات</translation>
    </message>
    <message>
        <source>Thousands</source>
        <translation>الآلاف</translation>
    </message>
    <message>
        <source>Ten thousands</source>
        <translation>عشرات الآلاف</translation>
    </message>
    <message>
        <source>Hundred thousands</source>
        <translation>مئات الآلاف</translation>
    </message>
    <message>
        <source>Millions</source>
        <translation>الملايين</translation>
    </message>
    <message>
        <source>Ten millions</source>
        <translation>عشرات الملايين</translation>
    </message>
    <message>
        <source>First</source>
        <translation>الأيسر</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>الثاني</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>الثالث</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>الرابع</translation>
    </message>
    <message>
        <source>Fifth</source>
        <translation>الخامس</translation>
    </message>
    <message>
        <source>Sixth</source>
        <translation>السادس</translation>
    </message>
    <message>
        <source>Seventh</source>
        <translation>السابع</translation>
    </message>
    <message>
        <source>Eighth</source>
        <translation>الثامن</translation>
    </message>
    <message>
        <source>The code does not start with 0.</source>
        <translation>لا تبدأ الشفرة بالرقم 0.</translation>
    </message>
    <message>
        <source>The code may start with 0.</source>
        <translation>قد تبدأ الشفرة بالرقم 0.</translation>
    </message>
    <message>
        <source>Only Ones Left</source>
        <comment>the name of a trick</comment>
        <translation>لم يبقَ غيرها</translation>
    </message>
    <message>
        <source>All Used Up</source>
        <comment>the name of a trick</comment>
        <translation>نفدت الأدلة</translation>
    </message>
    <message>
        <source>Stay or Move</source>
        <comment>the name of a trick</comment>
        <translation>يبقى أم ينتقل</translation>
    </message>
    <message>
        <source>Last Place</source>
        <comment>the name of a trick</comment>
        <translation>المكان الباقي</translation>
    </message>
    <message>
        <source>No Room</source>
        <comment>the name of a trick</comment>
        <translation>لا مكان</translation>
    </message>
    <message>
        <source>Same Spot</source>
        <comment>the name of a trick</comment>
        <translation>المكان نفسه</translation>
    </message>
    <message>
        <source>Swap</source>
        <comment>the name of a trick</comment>
        <translation>التبديل</translation>
    </message>
    <message>
        <source>Count Up</source>
        <comment>the name of a trick</comment>
        <translation>جمع الأدلة</translation>
    </message>
    <message>
        <source>What If</source>
        <comment>the name of a trick</comment>
        <translation>ماذا لو</translation>
    </message>
    <message>
        <source>Which emoji can you cross out?</source>
        <translation>أي صورة يمكنك شطبها؟</translation>
    </message>
    <message>
        <source>Which emoji must be in the code?</source>
        <translation>أي صورة لا بد أن تكون في الشفرة؟</translation>
    </message>
    <message>
        <source>Which emoji stays right where it is?</source>
        <translation>أي صورة تبقى في مكانها؟</translation>
    </message>
    <message>
        <source>Which emoji is in the code, but has to move?</source>
        <translation>أي صورة في الشفرة، لكن يجب أن تنتقل؟</translation>
    </message>
    <message>
        <source>Which emoji belongs in this place?</source>
        <translation>أي صورة مكانها هنا؟</translation>
    </message>
    <message>
        <source>Which digit can you cross out?</source>
        <translation>أي رقم يمكنك شطبه؟</translation>
    </message>
    <message>
        <source>Which digit must be in the code?</source>
        <translation>أي رقم لا بد أن يكون في الشفرة؟</translation>
    </message>
    <message>
        <source>Which digit stays right where it is?</source>
        <translation>أي رقم يبقى في مكانه؟</translation>
    </message>
    <message>
        <source>Which digit is in the code, but has to move?</source>
        <translation>أي رقم في الشفرة، لكن يجب أن ينتقل؟</translation>
    </message>
    <message>
        <source>Which digit belongs in this place?</source>
        <translation>أي رقم مكانه هنا؟</translation>
    </message>
    <message>
        <source>A trick or two would save you guesses.</source>
        <translation>حيلة أو حيلتان توفّران عليك بعض التخمينات.</translation>
    </message>
    <message>
        <source>Perfect play.</source>
        <translation>لعب مثالي.</translation>
    </message>
    <message>
        <source>Nearly perfect.</source>
        <translation>لعب شبه مثالي.</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>أحسنت اللعب.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>لم يحالفك الحظ.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>حالفك الحظ.</translation>
    </message>
    <message>
        <source>Your marks used {tricks}!</source>
        <comment>as in: Bagels and Count Up</comment>
        <translation>استخدمت في علاماتك {tricks}!</translation>
    </message>
    <message>
        <source>A code and a puzzle each day, the same for everyone.</source>
        <translation>شفرة ولغز كل يوم، هما نفسهما للجميع.</translation>
    </message>
    <message>
        <source>Pico;Fermi;puzzle;logic;code;deduction;daily;learn;coach;solver;worksheet;</source>
        <comment>words to find the program by, each ended by a semicolon</comment>
        <translation>Pico;Fermi;لغز;منطق;شفرة;استنتاج;يومي;تعلم;مدرب;حلال;ورقة عمل;</translation>
    </message>
    <message>
        <source>Each guess earns its clues: Fermi for a right digit in the right place, Pico for a right digit in the wrong place, and Bagels if none is right. Nine stages of safes to crack lead to hard logic puzzles. There is a code for each day, a record for each player in a family or a class, and worksheets to print.</source>
        <comment>in a software centre</comment>
        <translation>ينال كل تخمين أدلته: Fermi لرقم صحيح في المكان الصحيح، وPico لرقم صحيح في المكان الخطأ، وBagels إن لم يصح أي رقم. تسع مراحل من فتح الخزنات تقودك إلى ألغاز منطقية صعبة. هناك شفرة لكل يوم، وسجل لكل لاعب في العائلة أو الفصل، وأوراق عمل للطباعة.</translation>
    </message>
    <message>
        <source>The Clues</source>
        <translation>الأدلة</translation>
    </message>
    <message>
        <source>Prove It</source>
        <translation>أثبت ذلك</translation>
    </message>
    <message>
        <source>Game waiting</source>
        <translation>جولة تنتظرك</translation>
    </message>
    <message>
        <source>One trick at a time.</source>
        <translation>حيلة بعد حيلة.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>المراحل</translation>
    </message>
    <message>
        <source>Sorted by Stages</source>
        <translation>حسب المراحل</translation>
    </message>
    <message>
        <source>Learning “{stage}”</source>
        <comment>as in: Swap</comment>
        <translation>يتعلم «{stage}»</translation>
    </message>
    <message numerus="yes">
        <source>No safes yet, but %n puzzle(s) solved</source>
        <translation>
            <numerusform>لا خزنات بعد، ولم يُحل أي لغز</numerusform>
            <numerusform>لا خزنات بعد، لكن تم حل لغز واحد</numerusform>
            <numerusform>لا خزنات بعد، لكن تم حل لغزين</numerusform>
            <numerusform>لا خزنات بعد، لكن تم حل %n ألغاز</numerusform>
            <numerusform>لا خزنات بعد، لكن تم حل %n لغزًا</numerusform>
            <numerusform>لا خزنات بعد، لكن تم حل %n لغز</numerusform>
        </translation>
    </message>
    <message>
        <source>No safes yet. Games won: {wins} of {count}</source>
        <comment>as in: 3 of 5</comment>
        <translation>لا خزنات بعد. جولات الفوز: {wins} من {count}</translation>
    </message>
    <message>
        <source>No safes yet</source>
        <translation>لا خزنات بعد</translation>
    </message>
    <message>
        <source>Opened alone: {right} of {count}</source>
        <comment>safes, as in: 3 of 10</comment>
        <translation>فُتحت بلا مساعدة: {right} من {count}</translation>
    </message>
    <message>
        <source>Open some safes with this trick</source>
        <translation>افتح بعض الخزنات بهذه الحيلة</translation>
    </message>
    <message>
        <source>What else must be true then? Mark it.</source>
        <translation>ماذا يجب أن يصحّ أيضًا عندها؟ ضع علامته.</translation>
    </message>
    <message>
        <source>Make one pretend mark.</source>
        <translation>ضع علامة خيالية واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>{done} of {count} prizes</source>
        <comment>as in: 4 of 9</comment>
        <translation>
            <numerusform>الجوائز: {done} من {count}</numerusform>
            <numerusform>الجوائز: {done} من {count}</numerusform>
            <numerusform>الجوائز: {done} من {count}</numerusform>
            <numerusform>الجوائز: {done} من {count}</numerusform>
            <numerusform>الجوائز: {done} من {count}</numerusform>
            <numerusform>الجوائز: {done} من {count}</numerusform>
        </translation>
    </message>
    <message>
        <source>Crack safes, and win prizes.</source>
        <translation>افتح الخزنات واربح الجوائز.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Custom</source>
        <comment>rules</comment>
        <translation>مخصصة</translation>
    </message>
    <message>
        <source>Choose the length, the clues and the other rules.</source>
        <translation>اختر الطول والأدلة وبقية القواعد.</translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different digits in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في {count} تخمين.</numerusform>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في تخمين واحد.</numerusform>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في تخمينين.</numerusform>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} تخمينات.</numerusform>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في {count} تخمينًا.</numerusform>
            <numerusform>جد {length:رقمًا واحدًا|رقمين مختلفين|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة} في {count} تخمين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find {length:one|two|three|four} different emoji in {count:one|two|three|four|five|six|seven|eight} guess(es).</source>
        <comment>as in: three; six</comment>
        <translation>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في {count} تخمين.</numerusform>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في تخمين واحد.</numerusform>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في تخمينين.</numerusform>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في {count:واحد|اثنان|ثلاثة|أربعة|خمسة|ستة|سبعة|ثمانية} تخمينات.</numerusform>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في {count} تخمينًا.</numerusform>
            <numerusform>جد {length:صورة واحدة|صورتين مختلفتين|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة} في {count} تخمين.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost today</source>
        <translation>خسرت اليوم</translation>
    </message>
    <message>
        <source>Won today</source>
        <translation>فزت اليوم</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>The clues are given. Only one code fits.</source>
        <translation>الأدلة جاهزة، وتوافقها شفرة واحدة.</translation>
    </message>
    <message>
        <source>Three at the first try! Ready for a harder one?</source>
        <translation>ثلاثة من أول مرة! أتريد لغزًا أصعب؟</translation>
    </message>
    <message>
        <source>Those were tough. How about an easier one?</source>
        <translation>كانت صعبة. ما رأيك بلغز أسهل؟</translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <comment>the length of a puzzle&apos;s code</comment>
        <translation>
            <numerusform>‏%n رقم</numerusform>
            <numerusform>رقم واحد</numerusform>
            <numerusform>رقمان</numerusform>
            <numerusform>‏%n أرقام</numerusform>
            <numerusform>‏%n رقمًا</numerusform>
            <numerusform>‏%n رقم</numerusform>
        </translation>
    </message>
    <message>
        <source>One hides a code. One guesses.</source>
        <translation>واحد يخبّئ شفرة، والآخر يخمّن.</translation>
    </message>
    <message>
        <source>A code that goes by message.</source>
        <translation>شفرة ترسلها في رسالة.</translation>
    </message>
    <message>
        <source>The computer guesses your code.</source>
        <translation>الحاسوب يخمّن شفرتك.</translation>
    </message>
    <message>
        <source>Enter clues from paper.</source>
        <translation>أدخل الأدلة من الورقة.</translation>
    </message>
    <message>
        <source>Custom Rules</source>
        <translation>قواعد مخصصة</translation>
    </message>
    <message>
        <source>Play a Challenge</source>
        <translation>العب تحديًا</translation>
    </message>
    <message>
        <source>Paste the challenge code, or the whole message:</source>
        <translation>الصق رمز التحدي، أو الرسالة كلها:</translation>
    </message>
    <message>
        <source>What shall we play?</source>
        <translation>ماذا نلعب؟</translation>
    </message>
    <message>
        <source>Guesses and clues</source>
        <translation>التخمينات والأدلة</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الشفرة</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>التخمين</translation>
    </message>
    <message>
        <source>{path} is there already. Replace it?</source>
        <translation>الملف {path} موجود من قبل. هل تريد استبداله؟</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>key {digit}</source>
        <translation>المفتاح {digit}</translation>
    </message>
    <message>
        <source>{meaning} ({key})</source>
        <comment>as in: Right digit, right place (F)</comment>
        <translation>{meaning} ({key})</translation>
    </message>
    <message>
        <source>In it?</source>
        <translation>موجود؟</translation>
    </message>
    <message>
        <source>Answers to sheet {number}</source>
        <translation>إجابات الورقة {number}</translation>
    </message>
    <message>
        <source>To put these on a projector, choose Worksheets, and then Earlier Sheets.</source>
        <translation>لعرضها على جهاز العرض، اختر «أوراق العمل»، ثم «الأوراق السابقة».</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>الورق</translation>
    </message>
    <message>
        <source>Bagels worksheet</source>
        <translation>ورقة عمل Bagels</translation>
    </message>
    <message>
        <source>Save the Worksheet</source>
        <translation>حفظ ورقة العمل</translation>
    </message>
    <message>
        <source>Making the worksheet…</source>
        <translation>جارٍ إعداد ورقة العمل…</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>أوراق العمل</translation>
    </message>
    <message>
        <source>{guess} was good. {better} was a little better.</source>
        <comment>as in: 462; 057</comment>
        <translation>كان {guess} جيدًا. وكان {better} أفضل قليلًا.</translation>
    </message>
    <message>
        <source>{guess} did not fit row {row}, and {better} did.</source>
        <comment>as in: 462; 2; 057</comment>
        <translation>لم يوافق {guess} الصف {row}، بخلاف {better}.</translation>
    </message>
    <message>
        <source>Some guesses told you little.</source>
        <translation>بعض التخمينات لم تخبرك إلا بالقليل.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Install speech-dispatcher, speech-dispatcher-espeak-ng, libva-drm2 and libpulse0.</source>
        <translation>للكبار: ليس في هذا الحاسوب صوت لهذه اللغة. ثبّت speech-dispatcher وspeech-dispatcher-espeak-ng وlibva-drm2 وlibpulse0.</translation>
    </message>
    <message>
        <source>For a grown-up: this computer has no voice for this language. Add one in its settings.</source>
        <translation>للكبار: ليس في هذا الحاسوب صوت لهذه اللغة. أضف صوتًا من إعداداته.</translation>
    </message>
    <message>
        <source>Puzzle done</source>
        <comment>today&apos;s</comment>
        <translation>تم حل اللغز</translation>
    </message>
    <message>
        <source>A PDF to print, with the answers on pages of their own.</source>
        <translation>ملف PDF للطباعة، والإجابات في صفحات مستقلة.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>منوّع</translation>
    </message>
    <message>
        <source>Digits in a code</source>
        <translation>عدد أرقام الشفرة</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>عدد الألغاز</translation>
    </message>
    <message>
        <source>Earlier Sheets…</source>
        <translation>الأوراق السابقة…</translation>
    </message>
    <message>
        <source>It could not be added to the earlier sheets: {cause}.</source>
        <comment>as in: Permission denied</comment>
        <translation>تعذرت إضافتها إلى الأوراق السابقة: {cause}.</translation>
    </message>
    <message>
        <source>Earlier Sheets can show it on a projector.</source>
        <translation>يمكن عرضها على جهاز العرض من «الأوراق السابقة».</translation>
    </message>
    <message>
        <source>An Expert puzzle needs at least three digits.</source>
        <translation>يحتاج لغز الخبراء إلى ثلاثة أرقام على الأقل.</translation>
    </message>
    <message>
        <source>Earlier Sheets</source>
        <translation>الأوراق السابقة</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Show</source>
        <comment>a worksheet, on the screen</comment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>{path} cannot be read, and is left out.</source>
        <comment>as in: a path</comment>
        <translation>تعذرت قراءة {path}، فلم يُدرج.</translation>
    </message>
    <message>
        <source>Delete sheet {number} from this list? Its PDF stays.</source>
        <translation>هل تريد حذف الورقة {number} من هذه القائمة؟ سيبقى ملفها بصيغة PDF.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Example: the code is {code}</source>
        <translation>مثال: الشفرة هي {code}</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>beside the boxes for a puzzle&apos;s answer</comment>
        <translation>الشفرة</translation>
    </message>
    <message>
        <source>How I know</source>
        <comment>beside a line on which a pupil gives a reason</comment>
        <translation>كيف عرفت</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) imported.</source>
        <translation>
            <numerusform>استُورد %n لاعب.</numerusform>
            <numerusform>استُورد لاعب واحد.</numerusform>
            <numerusform>استُورد لاعبان.</numerusform>
            <numerusform>استُورد %n لاعبين.</numerusform>
            <numerusform>استُورد %n لاعبًا.</numerusform>
            <numerusform>استُورد %n لاعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo Reset</source>
        <translation>تراجع عن التصفير</translation>
    </message>
    <message>
        <source>Reset the tally of the dailies, late games included?</source>
        <translation>هل تريد تصفير حصيلة شفرات الأيام، مع الجولات المتأخرة؟</translation>
    </message>
    <message>
        <source>The games stay in the history, and you can undo this.</source>
        <translation>تبقى الجولات في الأرشيف، ويمكنك التراجع عن هذا.</translation>
    </message>
    <message>
        <source>Every place is filled. Press Go.</source>
        <translation>امتلأت كل الأماكن. اضغط «جرّب».</translation>
    </message>
    <message>
        <source>Close Sheet</source>
        <translation>أغلق الورقة</translation>
    </message>
    <message>
        <source>Previous One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next One</source>
        <comment>puzzle of a worksheet</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>This step has another mark. Try again, or press Next.</source>
        <translation>لهذه الخطوة علامة أخرى. حاول مرة أخرى، أو اضغط «التالي».</translation>
    </message>
    <message>
        <source>Sheet {number} · Page {page}</source>
        <translation>الورقة {number} · الصفحة {page}</translation>
    </message>
    <message>
        <source>Write the clues that each row earns.</source>
        <translation>اكتب الأدلة التي ينالها كل صف.</translation>
    </message>
    <message>
        <source>No digit is in a code twice.</source>
        <translation>لا يتكرر أي رقم في الشفرة.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different emoji.</source>
        <translation>في الشفرة السرية {count:صورة واحدة|صورتان مختلفتان|ثلاث صور مختلفة|أربع صور مختلفة|خمس صور مختلفة|ست صور مختلفة}.</translation>
    </message>
    <message>
        <source>The secret code has {count:one|two|three|four} different digits.</source>
        <translation>في الشفرة السرية {count:رقم واحد|رقمان مختلفان|ثلاثة أرقام مختلفة|أربعة أرقام مختلفة|خمسة أرقام مختلفة|ستة أرقام مختلفة}.</translation>
    </message>
    <message>
        <source>It does not start with {zero}.</source>
        <translation>ليس في أولها {zero}.</translation>
    </message>
    <message>
        <source>Exactly one code fits. In the grid, cross out what cannot be, and tick what must be.</source>
        <translation>شفرة واحدة فقط توافق الأدلة. في الشبكة، اشطب المستحيل، وضع علامة صح على الأكيد.</translation>
    </message>
    <message>
        <source>Puzzles or a stage</source>
        <translation>ألغاز أو مرحلة</translation>
    </message>
    <message>
        <source>Sheet {number}</source>
        <translation>الورقة {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>‏%n لغز</numerusform>
            <numerusform>لغز واحد</numerusform>
            <numerusform>لغزان</numerusform>
            <numerusform>‏%n ألغاز</numerusform>
            <numerusform>‏%n لغزًا</numerusform>
            <numerusform>‏%n لغز</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle {number} · {name}</source>
        <comment>as in: Puzzle 3 · Easy</comment>
        <translation>اللغز {number} · {name}</translation>
    </message>
    <message>
        <source>Follow it with {trick}.</source>
        <comment>as in: with Last Place</comment>
        <translation>تابع بحيلة «{trick}».</translation>
    </message>
    <message>
        <source>Use {trick} on row {row}.</source>
        <comment>as in: Use All Used Up on row 2</comment>
        <translation>استخدم «{trick}» في الصف {row}.</translation>
    </message>
    <message>
        <source>Then row {row} cannot earn its clues.</source>
        <comment>as in: row 2</comment>
        <translation>عندها لا يمكن أن ينال الصف {row} أدلته.</translation>
    </message>
    <message>
        <source>The code has {symbols}.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>في الشفرة {symbols}.</translation>
    </message>
    <message>
        <source>The code has {symbols}, but not there.</source>
        <comment>as in: has 4 and 5</comment>
        <translation>في الشفرة {symbols}، لكن ليس هناك.</translation>
    </message>
    <message>
        <source>Cross out {symbols}.</source>
        <comment>as in: Cross out 4 and 5.</comment>
        <translation>اشطب {symbols}.</translation>
    </message>
    <message>
        <source>Code-Breaking Game</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>لعبة فك الشفرات</translation>
    </message>
    <message>
        <source>Guess the secret code from its clues</source>
        <comment>in the desktop&apos;s menu of programs</comment>
        <translation>خمّن الشفرة السرية من أدلتها</translation>
    </message>
    <message>
        <source>Desktop shortcut</source>
        <comment>in the Windows setup</comment>
        <translation>اختصار على سطح المكتب</translation>
    </message>
    <message>
        <source>Bagels is open. Close it, then try again.</source>
        <comment>in the Windows setup</comment>
        <translation>برنامج Bagels مفتوح. أغلقه، ثم حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>NSIS&apos;s name for this language, such as PortugueseBR</comment>
        <translation>Arabic</translation>
    </message>
</context>
</TS>
