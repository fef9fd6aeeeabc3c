# Model-written. Every person, brand and place is invented.
format: 1
simulated: The dialects are the accents of synthetic voices, in Mandarin too.
cast:
  gbr: {accent: british}
  usa: {gender_of: gbr, accent: american}
reference:
  question: "{question}"
  context: "{context}"
  answer: "{answer}"
variants:
  gbr:
    expected: gbr
    turns: [{speaker: gbr, say: "{question}"}]
  usa:
    expected: usa
    turns: [{speaker: usa, say: "{question}"}]
scenarios:
  - id: en-01
    language: en
    context: The Merrow Vale ferry carries timber in the morning and wool in the evening. Its captain keeps a parrot on board, and its deck is painted orange.
    question: What animal does the captain keep on the boat?
    answer: parrot
  - id: en-02
    language: en
    context: The bakery on Tindle Street opened in a former bank. It is known for its walnut bread, and it closes every Tuesday.
    question: What was the building before it became a bakery?
    answer: bank
  - id: en-03
    language: en
    context: The clock tower in Orvenby is built of granite. Its bell is made of copper, and a metal fox stands on the roof.
    question: What is the bell in the tower made of?
    answer: copper
  - id: en-04
    language: en
    context: Nella Brisk grows onions beside her gate and tomatoes in her greenhouse. She sells both at the harbor and keeps her seeds in a teapot.
    question: Where does she keep the seeds for her garden?
    answer: teapot
  - id: en-05
    language: en
    context: The Dunmere football team wears purple at home and white when it travels. The players train on the beach, and their badge shows an owl.
    question: Where do the players go for their training?
    answer: beach
  - id: en-06
    language: en
    context: The Hotel Varrow has a library on its roof and a pool in its cellar. Guests receive a candle when they arrive and a postcard when they leave.
    question: What are guests given when they first get there?
    answer: candle
  - id: en-07
    language: en
    context: The town of Pellwick holds a kite festival in April and a boat race in September. The winner of the race takes home a wooden spoon.
    question: In which month does the boat race take place?
    answer: September
  - id: en-08
    language: en
    context: Tomas Elbery plays the trumpet in the Greyfen band. He learned the violin first, and he earns his living as a dentist.
    question: Which instrument did he learn before any other?
    answer: violin
  - id: en-09
    language: en
    context: The night train to Sarnow has green seats and a small cinema. It serves pancakes for breakfast and noodles for supper.
    question: What can passengers eat on the train in the morning?
    answer: pancakes
  - id: en-10
    language: en
    context: The Quillon Museum was founded by a sailor. Its largest room holds clocks, its smallest holds buttons, and entry is free on rainy days.
    question: What can visitors see in the smallest room?
    answer: buttons
  - id: en-11
    language: en
    context: Farmers on Lessick Island keep goats in the north and bees in the south. Their main export is cheese, and their houses have grass roofs.
    question: What do the farmers mostly sell to other countries?
    answer: cheese
  - id: en-12
    language: en
    context: The old bridge at Harnby was destroyed by fire. The new one is made of steel and was paid for by a singer.
    question: Who gave the money to build the new bridge?
    answer: singer
  - id: en-13
    language: en
    context: Ida Fenwold wrote her first novel in a lighthouse and her second in a hospital. The first is about pirates, and the second is about chess.
    question: What is the subject of her second book?
    answer: chess
  - id: en-14
    language: en
    context: The Corvin Cafe puts ginger in its soup and honey in its coffee. Its tables are made from old doors.
    question: What does the cook add to the soup?
    answer: ginger
  - id: en-15
    language: en
    context: At Wendle Rise School, pupils study music before lunch and science after it. The school keeps a turtle in the hall and rabbits in the yard.
    question: Which subject do the students have in the afternoon?
    answer: science
  - id: en-16
    language: en
    context: The robot Tekko sorts letters at the Ombry post office. It runs on solar power, whistles when it finishes a job, and stops working near magnets.
    question: What makes the robot stop doing its work?
    answer: magnets
  - id: en-17
    language: en
    context: The flag of Ardessa has a yellow background with a feather in the middle. It was designed by a nurse and first flown at a wedding.
    question: At what event was the flag first used?
    answer: wedding
  - id: en-18
    language: en
    context: Lake Tessmer is fed by a glacier and surrounded by pine trees. Swimming is allowed all year, but fishing is banned in August.
    question: When are people not allowed to catch fish?
    answer: August
  - id: en-19
    language: en
    context: Bram Ollowick rides a bicycle to work and takes a taxi home. He repairs pianos for a living and collects stamps in his free time.
    question: What does he like to collect as a hobby?
    answer: stamps
  - id: en-20
    language: en
    context: The Rindle Theater is staging a comedy about a lost king. The costumes are made of paper, and the stage is covered in sand.
    question: What material was used to make the costumes?
    answer: paper
  - id: en-21
    language: en
    context: The explorers of the Norrak cave found a ladder near the entrance and a mirror at the far end. They stayed for a week and lived on beans.
    question: What did they find in the deepest part of the cave?
    answer: mirror
  - id: en-22
    language: en
    context: The Belmora radio station broadcasts from a windmill. It plays jazz in the morning and reads poetry at midnight.
    question: What kind of building is the radio station in?
    answer: windmill
  - id: en-23
    language: en
    context: The Ashgate market sells flowers on Monday, furniture on Thursday and fish on Saturday. It opens when the manager beats a drum.
    question: On which day can people buy tables and chairs?
    answer: Thursday
  - id: en-24
    language: en
    context: Queen Olvara kept horses at her summer palace and swans at her winter one. She loved plums and was terrified of thunder.
    question: What was the queen most afraid of?
    answer: thunder
  - id: en-25
    language: en
    context: The Fennick factory once made umbrellas but now makes helmets. It stands beside a canal and has a pink chimney.
    question: What does the factory produce these days?
    answer: helmets
  - id: en-26
    language: en
    context: The trail up Mount Kessaly begins at a church and ends at a waterfall. Blue arrows mark the way, and walkers often see deer.
    question: What will people reach at the end of the path?
    answer: waterfall
  - id: en-27
    language: en
    context: Mira Dovell paints boats in summer and portraits in winter. She uses a sponge instead of a brush and signs her work with a star.
    question: What tool does she use to put on the paint?
    answer: sponge
  - id: en-28
    language: en
    context: The Wexmoor library lends tents as well as books. Late borrowers pay their fines in rice, and the reading room has a glass floor.
    question: How do people pay when they return something late?
    answer: rice
  - id: en-29
    language: en
    context: The ship Calloway Rose left port with a cargo of salt and came back with silk. Its return was delayed by fog.
    question: Why was the ship late on its way home?
    answer: fog
  - id: en-30
    language: en
    context: The mayor of Thistleby used to be a pilot. She plans to build a stadium this year and a hospital next year.
    question: What job did she have before she led the town?
    answer: pilot
  - id: en-31
    language: en
    context: The Lunmark zoo has a camel named Biscuit and a tiger named Pepper. The camel came from a circus and loves carrots.
    question: What name did the zoo give to its tiger?
    answer: Pepper
  - id: en-32
    language: en
    context: In the board game Zarrow, players trade shells and build towers. The tallest player goes first, and whoever finds the crown wins.
    question: What must a player find to win the game?
    answer: crown
  - id: en-33
    language: en
    context: The Ostrel research station studies wind in winter and whales in summer. Supplies arrive by helicopter, and the crew grows lettuce indoors.
    question: How do food and supplies get to the station?
    answer: helicopter
  - id: en-34
    language: en
    context: Edda Marsh lost her scarf at the station and her wallet at the park. A gardener returned the wallet, and she thanked him with a pie.
    question: What did she give the man to say thank you?
    answer: pie
  - id: en-35
    language: en
    context: The Garrow Street gym offers boxing upstairs and dancing downstairs. New members get a free towel, and the doors close at sunset.
    question: Which activity takes place on the upper floor?
    answer: boxing
  - id: en-36
    language: en
    context: The velmin is a small bird with a silver tail. It builds its nest from moss and feeds mainly on spiders.
    question: What does this bird usually like to eat?
    answer: spiders
  - id: en-37
    language: en
    context: The Prewitt family keeps a canoe in the garage and a telescope in the attic. Their house has a red door and was once a school.
    question: In which part of the house is the telescope?
    answer: attic
  - id: en-38
    language: en
    context: The film Winter at Selvane was shot in a desert. Its hero is a plumber, and its villain is a lawyer.
    question: What does the hero do for a living?
    answer: plumber
  - id: en-39
    language: en
    context: Buses in Calderwyn are green, while the trams are black. Tickets are sold at the pharmacy, and dogs ride for free.
    question: Where should I go to buy a ticket?
    answer: pharmacy
  - id: en-40
    language: en
    context: At the Ivermoor winter feast, people wear masks and sing by the river. They eat roast duck and throw coins into the water for luck.
    question: What do people wear during the winter celebration?
    answer: masks
  - id: en-41
    language: en
    context: The inventor Pavo Renn built a folding bed and a silent kettle. He had the idea for the kettle in a forest and tested it in his barn.
    question: Where was he when he thought of the kettle?
    answer: forest
  - id: en-42
    language: en
    context: The Sorrel Bay shop sells mango ice cream in cups and lemon ice cream in cones. Its best seller is coconut, and its sign shows a penguin.
    question: Which kind of ice cream is the most popular?
    answer: coconut
  - id: en-43
    language: en
    context: The statue in Brackwell Square shows a shepherd holding a lantern. It is carved from marble and faces the sea.
    question: What does the statue have in its hand?
    answer: lantern
  - id: en-44
    language: en
    context: The Hallin chess club meets in a basement every Sunday. Winners receive a blanket, and losers must wash the cups.
    question: What prize do the winners get to take home?
    answer: blanket
  - id: zh-01
    language: zh
    context: 青禾镇的茶馆原来是一间邮局。店里最受欢迎的点心是桃酥，门口种着一棵石榴树。
    question: 这家茶馆以前是什么地方？
    answer: 邮局
  - id: zh-02
    language: zh
    context: 林望舒在云栖巷开了一家花店。她养了一只乌龟，每天骑三轮车送花，空闲时喜欢下围棋。
    question: 花店老板养了什么动物？
    answer: 乌龟
  - id: zh-03
    language: zh
    context: 白沙屿的居民春天采海带，秋天晒柿子。岛上的房子用石头砌成，出行主要靠竹筏。
    question: 岛上的人秋天会晒什么？
    answer: 柿子
  - id: zh-04
    language: zh
    context: 松岚书院的东楼收藏地图，西楼收藏乐谱。书院由一位医生创办，每逢雨天闭馆。
    question: 书院是什么职业的人创办的？
    answer: 医生
  - id: zh-05
    language: zh
    context: 望溪村的龙舟是紫色的，船头刻着荷花。村里比赛的冠军能得到一袋大米，亚军能得到一罐蜂蜜。
    question: 比赛的第二名有什么奖品？
    answer: 蜂蜜
  - id: zh-06
    language: zh
    context: 陈知远的面馆用蘑菇熬汤，用菠菜和面。每位客人吃完后都能领到一个橘子。
    question: 这家店的汤是用什么熬的？
    answer: 蘑菇
  - id: zh-07
    language: zh
    context: 星浦号列车的车头画着仙鹤。车上设有一间书房，早餐供应馄饨，晚餐供应炒饭。
    question: 乘客早上在车上能吃到什么？
    answer: 馄饨
  - id: zh-08
    language: zh
    context: 雾棠山的北坡长满竹子，南坡种着葡萄。山顶有一座钟楼，山脚有一处温泉。
    question: 爬到山的最高处能看到什么建筑？
    answer: 钟楼
  - id: zh-09
    language: zh
    context: 苏晚晴小时候学过二胡，现在在乐团里吹笛子。她每次上台前都要吃一根香蕉。
    question: 她演出之前总要吃什么？
    answer: 香蕉
  - id: zh-10
    language: zh
    context: 临杉小学的运动会原定在操场举行，后来因为大雾改到了礼堂。开幕式上，学生们表演了武术。
    question: 运动会为什么换了地方？
    answer: 大雾
  - id: zh-11
    language: zh
    context: 机器人阿拓在南汀仓库搬运家具。它白天靠阳光充电，遇到障碍会唱歌，最怕的是灰尘。
    question: 这个机器人最害怕什么东西？
    answer: 灰尘
  - id: zh-12
    language: zh
    context: 柳岸客栈的一楼卖陶器，二楼住客人。客栈的枕头里装着茶叶，房门钥匙做成了小鱼的形状。
    question: 客栈的枕头是用什么填充的？
    answer: 茶叶
  - id: zh-13
    language: zh
    context: 考古队在石鹿坡的井里发现了铜镜，在墙下发现了梳子。最早提供线索的是一位司机。
    question: 队员们在墙下面找到了什么？
    answer: 梳子
  - id: zh-14
    language: zh
    context: 周砚秋的新小说写的是一名厨师的故事。故事从码头开始，在沙漠结束，封面上画着一把雨伞。
    question: 故事的结尾发生在哪里？
    answer: 沙漠
  - id: zh-15
    language: zh
    context: 澄湾工厂过去生产风扇，如今改做帐篷。厂房的屋顶种着草莓，食堂由旧车库改建而成。
    question: 这家工厂现在做什么产品？
    answer: 帐篷
  - id: zh-16
    language: zh
    context: 枫汀里社区周三教书法，周六教摄影。报名地点在药店旁边，学员需要自带板凳。
    question: 星期六可以去学什么课程？
    answer: 摄影
  - id: zh-17
    language: zh
    context: 蓝尾岚雀是落霞谷特有的小鸟。它用羊毛筑巢，主要吃松子，冬天躲在山洞里。
    question: 这种鸟用什么材料做窝？
    answer: 羊毛
  - id: zh-18
    language: zh
    context: 许听澜出差时把围巾落在了机场，把耳机落在了酒店。她给同事带回了一盒月饼。
    question: 她把什么东西忘在酒店了？
    answer: 耳机
  - id: zh-19
    language: zh
    context: 映川市的市旗是橙色的，中间画着一只蜻蜓。这座城市盛产玻璃，每年春天举办风筝节。
    question: 这座城市的旗子上有什么图案？
    answer: 蜻蜓
  - id: zh-20
    language: zh
    context: 稻香渡的灯会上，猜中灯谜的人能得到扇子。最大的花灯做成了骆驼的样子，由一位木匠制作。
    question: 最大的那盏灯是什么造型？
    answer: 骆驼
