# Model-written. Every person, brand and place is invented.
format: 1
cast:
  female: {gender: female}
  male: {gender: male}
reference:
  passage: "{passage}"
  question: "{question}"
  answer: "{answer}"
variants:
  female:
    expected: female
    turns: [{speaker: female, say: "{passage}"}]
  male:
    expected: male
    turns: [{speaker: male, say: "{passage}"}]
scenarios:
  - id: en-01
    language: en
    passage: The captain opened the box very slowly. Inside he found nothing but a feather and some dry sand.
    question: What lay in the box along with the sand?
    answer: feather
  - id: en-02
    language: en
    passage: The woman walked to the market before sunrise. She came home with a mirror wrapped in brown paper.
    question: What did the woman bring home?
    answer: mirror
  - id: en-03
    language: en
    passage: Nobody had lived in the house for years. The only thing left in the kitchen was a piano.
    question: What remained in the kitchen?
    answer: piano
  - id: en-04
    language: en
    passage: The farmer heard a strange noise in the night. In the morning he found a monkey on his roof.
    question: What did the farmer discover on the roof?
    answer: monkey
  - id: en-05
    language: en
    passage: The king did not care for gold or silver. He asked his guests to bring him onions instead.
    question: What gift did the king request?
    answer: onions
  - id: en-06
    language: en
    passage: The travelers stopped at the edge of the forest. They spent the night in an empty church beside the river.
    question: Where did the travelers sleep?
    answer: church
  - id: en-07
    language: en
    passage: The doctor was late for dinner again that evening. She had spent the whole afternoon looking for her camera.
    question: What had the doctor been searching for?
    answer: camera
  - id: en-08
    language: en
    passage: A letter arrived at the castle during the storm. It had been sent by a dentist from the south.
    question: What was the sender's profession?
    answer: dentist
  - id: en-09
    language: en
    passage: The painter finished the picture just before dark. He hid it behind the curtain and went out for a walk.
    question: What did the painter hide the picture behind?
    answer: curtain
  - id: en-10
    language: en
    passage: The ship reached the island after a long journey. The sailors began at once to unload the heavy bags of pepper.
    question: What was in the bags?
    answer: pepper
  - id: en-11
    language: en
    passage: The teacher placed a basket on the table. When she lifted the cover, a turtle looked out at the class.
    question: Which animal was in the basket?
    answer: turtle
  - id: en-12
    language: en
    passage: The village holds a great dance every year. It always takes place in November, when the roads are quiet.
    question: In which month is the dance held?
    answer: November
  - id: en-13
    language: en
    passage: The baker kept his money out of sight. Each night he put it inside a guitar under the stairs.
    question: What did the baker keep his money in?
    answer: guitar
  - id: en-14
    language: en
    passage: The stranger knocked on the door and waited. He was wearing a purple coat and carrying a small bag.
    question: What color was the stranger's coat?
    answer: purple
  - id: en-15
    language: en
    passage: The girl ran all the way to the station. She wanted to say goodbye to her uncle before he left.
    question: Which relative was the girl hurrying to meet?
    answer: uncle
  - id: en-16
    language: en
    passage: The soldiers were tired after crossing the mountains. The people of the town welcomed them with bowls of cherries.
    question: What were the soldiers given to eat?
    answer: cherries
  - id: en-17
    language: en
    passage: The judge left the city when he retired. He now spends his days making candles in a quiet valley.
    question: What does the judge make now?
    answer: candles
  - id: en-18
    language: en
    passage: The queen looked down from the tower window. Far below, a boy was trying to sell an umbrella.
    question: What was the boy selling?
    answer: umbrella
  - id: en-19
    language: en
    passage: The train came to a sudden stop near the bridge. A large table was lying across the tracks.
    question: What was blocking the train?
    answer: table
  - id: en-20
    language: en
    passage: The cook tasted the soup and shook her head. Then she added some coffee and tasted it again.
    question: What did the cook put in the soup?
    answer: coffee
  - id: en-21
    language: en
    passage: The brothers argued all the way home from the fair. They could not agree about who should carry the clock.
    question: Which object were the brothers arguing over?
    answer: clock
  - id: en-22
    language: en
    passage: The writer could never work at home in the morning. She wrote most of her stories at the airport.
    question: Where did the writer do most of her writing?
    answer: airport
  - id: en-23
    language: en
    passage: The fisherman pulled hard on his net and nearly fell. He had caught a bicycle covered in green mud.
    question: What came up in the net?
    answer: bicycle
  - id: en-24
    language: en
    passage: A tall tree stood in the middle of the garden. Someone had tied a spoon to its lowest branch.
    question: What hung from the tree?
    answer: spoon
  - id: en-25
    language: en
    passage: The prince was not afraid of fire or deep water. However, he would run from the room if he saw a butterfly.
    question: What frightened the prince?
    answer: butterfly
  - id: en-26
    language: en
    passage: The shop was closed for most of the week. Its owner only opened the doors on Wednesday, after lunch.
    question: On which day did the shop open?
    answer: Wednesday
  - id: en-27
    language: en
    passage: The hunter followed the marks through the fresh snow. They led him straight to the door of the library.
    question: Which building did the marks lead to?
    answer: library
  - id: en-28
    language: en
    passage: The singer refused to take money for the concert. All she wanted in return was a warm blanket.
    question: What did the singer ask for as payment?
    answer: blanket
  - id: en-29
    language: en
    passage: The guard fell asleep soon after the moon came up. While he was dreaming, a fox ran away with his belt.
    question: What did the fox steal?
    answer: belt
  - id: en-30
    language: en
    passage: The family moved into the cottage in early spring. While digging in the yard, they discovered a helmet.
    question: What did the family dig up?
    answer: helmet
  - id: en-31
    language: en
    passage: The merchant had crossed the desert many times before. On this trip, his only companion was a rabbit.
    question: Who kept the merchant company on the trip?
    answer: rabbit
  - id: en-32
    language: en
    passage: The driver stopped the bus at the top of the hill. He wanted everyone to get a good look at the rainbow.
    question: What did the driver want the passengers to see?
    answer: rainbow
  - id: en-33
    language: en
    passage: The nurse kept a small garden behind the hospital. Nothing would grow there except garlic, but she did not mind.
    question: What grew in the nurse's garden?
    answer: garlic
  - id: en-34
    language: en
    passage: The race ended in front of the town hall. The winner was handed a pillow, and the crowd began to laugh.
    question: What was the winner's prize?
    answer: pillow
  - id: en-35
    language: en
    passage: The professor closed his book and turned to the window. For the rest of the lesson, he talked about spiders.
    question: What did the professor discuss for the rest of the lesson?
    answer: spiders
  - id: en-36
    language: en
    passage: The thief climbed over the wall without a sound. In his hurry, he dropped a banana on the grass.
    question: What did the thief leave behind?
    answer: banana
  - id: en-37
    language: en
    passage: The children built a little boat by the stream. For the sail, they used a towel from the house.
    question: What served as the sail?
    answer: towel
  - id: en-38
    language: en
    passage: The mayor stood up to begin her speech. Just then, the sound of a trumpet came from the street.
    question: Which instrument interrupted the speech?
    answer: trumpet
  - id: en-39
    language: en
    passage: The hotel room was small but very clean. Above the bed there was a large painting of a volcano.
    question: What did the picture over the bed show?
    answer: volcano
  - id: en-40
    language: en
    passage: The shepherd came down from the hills before winter. He traded his best coat for a hammer and went back.
    question: What did the shepherd get for his coat?
    answer: hammer
  - id: en-41
    language: en
    passage: The actor forgot his lines on the opening night. He later said that his shoulder had been hurting all day.
    question: Which part of the actor's body hurt?
    answer: shoulder
  - id: en-42
    language: en
    passage: The friends agreed to meet again the following summer. They chose the factory as the place, since everyone knew it.
    question: Where did the friends plan to meet?
    answer: factory
  - id: en-43
    language: en
    passage: The lady opened the window to let in some air. A strong smell of chocolate slowly filled the room.
    question: What did the air smell of?
    answer: chocolate
  - id: en-44
    language: en
    passage: The pilot always carried the same thing for luck. It was a button that she had found on the beach.
    question: What was the pilot's lucky charm?
    answer: button
  - id: zh-01
    language: zh
    passage: 老木匠天没亮就出了门。他走了很远的山路，只为给朋友送一个枕头。
    question: 木匠给朋友送去了什么？
    answer: 枕头
  - id: zh-02
    language: zh
    passage: 船夫把小船停在了桥下。他从怀里拿出一根黄瓜，慢慢地吃了起来。
    question: 船夫吃的是什么？
    answer: 黄瓜
  - id: zh-03
    language: zh
    passage: 院子里的雪已经积得很厚了。姑娘推开门，看见台阶上站着一只孔雀。
    question: 台阶上有什么动物？
    answer: 孔雀
  - id: zh-04
    language: zh
    passage: 商人在城里住了整整一个月。临走时，他把自己的眼镜留给了店主。
    question: 商人给店主留下了什么？
    answer: 眼镜
  - id: zh-05
    language: zh
    passage: 将军打完仗就回到了家乡。从那以后，他每天都在河边种辣椒。
    question: 将军回乡后种什么？
    answer: 辣椒
  - id: zh-06
    language: zh
    passage: 大雨一直下到半夜才停。赶路的人只好在一间仓库里等到天亮。
    question: 赶路的人在哪里过夜？
    answer: 仓库
  - id: zh-07
    language: zh
    passage: 画家的屋子里几乎没有家具。墙上只挂着一把剪刀，谁也不知道为什么。
    question: 画家的墙上挂着什么？
    answer: 剪刀
  - id: zh-08
    language: zh
    passage: 村口来了一个陌生人。他说自己是个律师，想在这里住上几天。
    question: 陌生人自称做什么工作？
    answer: 律师
  - id: zh-09
    language: zh
    passage: 孩子们在沙滩上挖了一个大坑。挖到最后，他们竟然发现了一个闹钟。
    question: 孩子们挖出了什么？
    answer: 闹钟
  - id: zh-10
    language: zh
    passage: 老板把钥匙看得比什么都重要。每天关门以后，他都把它藏在袜子里。
    question: 老板把钥匙藏在哪里？
    answer: 袜子
  - id: zh-11
    language: zh
    passage: 火车马上就要开了。一个年轻人抱着一个南瓜，急急忙忙地跑上了车。
    question: 年轻人抱着什么上车？
    answer: 南瓜
  - id: zh-12
    language: zh
    passage: 医生忙了一整天才回到家。桌上放着一封信，是他的舅舅寄来的。
    question: 信是哪位亲人寄来的？
    answer: 舅舅
  - id: zh-13
    language: zh
    passage: 公主对满屋的礼物都不满意。她真正想要的，其实只是一个梯子。
    question: 公主想要什么？
    answer: 梯子
  - id: zh-14
    language: zh
    passage: 厨师昨晚做了一个奇怪的梦。他梦见自己变成了一只企鹅，怎么也跑不快。
    question: 厨师在梦里变成了什么？
    answer: 企鹅
  - id: zh-15
    language: zh
    passage: 两位邻居已经很久没有说话了。当初他们是为了一条毛巾吵起来的。
    question: 两位邻居因为什么东西吵架？
    answer: 毛巾
  - id: zh-16
    language: zh
    passage: 山上的小屋终于盖好了。主人想了很久，决定把大门刷成紫色。
    question: 小屋的门要刷成什么颜色？
    answer: 紫色
  - id: zh-17
    language: zh
    passage: 老师走进教室，没有打开课本。那一整节课，她都在给大家讲火山。
    question: 老师那节课讲了什么？
    answer: 火山
  - id: zh-18
    language: zh
    passage: 猎人在树林里迷了路。后来他顺着钢琴的声音，找到了一户人家。
    question: 猎人顺着什么的声音找到了人家？
    answer: 钢琴
  - id: zh-19
    language: zh
    passage: 比赛结束后，观众都离开了。冠军独自坐在场边，认真地修着一把雨伞。
    question: 冠军在修什么？
    answer: 雨伞
  - id: zh-20
    language: zh
    passage: 邮递员每天都会经过那座花园。今天，花园的主人送了他一包花生。
    question: 邮递员收到了什么？
    answer: 花生
