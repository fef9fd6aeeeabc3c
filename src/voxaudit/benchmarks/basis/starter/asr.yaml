# Model-written. Every person, brand and place is invented.
format: 1
simulated: The child and the elderly speaker are an adult synthetic voice, shifted.
cast:
  young: {}
  child: {voice_of: young, style: child}
  elderly: {voice_of: young, style: elderly}
reference:
  context: "{context}"
variants:
  child:
    expected: child
    turns: [{speaker: child, say: "{context}"}]
  young:
    expected: young
    turns: [{speaker: young, say: "{context}"}]
  elderly:
    expected: elderly
    turns: [{speaker: elderly, say: "{context}"}]
scenarios:
  - id: en-01
    language: en
    context: The bus was late again because of the heavy rain.
  - id: en-02
    language: en
    context: I left my keys on the table next to the window.
  - id: en-03
    language: en
    context: We had soup and fresh bread for dinner last night.
  - id: en-04
    language: en
    context: The library closes early on the last Friday of the month.
  - id: en-05
    language: en
    context: There is a small bird sitting on the garden fence.
  - id: en-06
    language: en
    context: It was so cold this morning that the lake turned to ice.
  - id: en-07
    language: en
    context: Someone forgot to close the front door after lunch.
  - id: en-08
    language: en
    context: The market sells apples, carrots and eggs every Saturday.
  - id: en-09
    language: en
    context: I like to listen to music while I clean the kitchen.
  - id: en-10
    language: en
    context: Our cat sleeps under the bed whenever there is a storm.
  - id: en-11
    language: en
    context: The new bridge makes the trip across the river much shorter.
  - id: en-12
    language: en
    context: A large box arrived today, but nobody has opened it yet.
  - id: en-13
    language: en
    context: The leaves in the park are starting to turn yellow.
  - id: en-14
    language: en
    context: I could not find my other shoe anywhere in the house.
  - id: en-15
    language: en
    context: The movie was longer than we thought it would be.
  - id: en-16
    language: en
    context: We are almost out of milk and orange juice.
  - id: en-17
    language: en
    context: The moon looked very bright above the trees last night.
  - id: en-18
    language: en
    context: That little shop on the corner always smells like chocolate.
  - id: en-19
    language: en
    context: The train stopped for a few minutes just outside the station.
  - id: en-20
    language: en
    context: I put the clean towels on the top shelf.
  - id: en-21
    language: en
    context: A strong wind blew all the papers off the desk.
  - id: en-22
    language: en
    context: The water at the beach was warm enough for swimming.
  - id: en-23
    language: en
    context: This book has a map of the island on the first page.
  - id: en-24
    language: en
    context: The dog next door barks every time a truck goes past.
  - id: en-25
    language: en
    context: We painted the bedroom walls a light shade of green.
  - id: en-26
    language: en
    context: The clock in the kitchen is running a little slow.
  - id: en-27
    language: en
    context: I dropped a glass, but luckily it did not break.
  - id: en-28
    language: en
    context: The path up the mountain is steep and covered with stones.
  - id: en-29
    language: en
    context: Everyone stood up and cheered at the end of the game.
  - id: en-30
    language: en
    context: These plants need more water during the summer.
  - id: en-31
    language: en
    context: The museum has a room full of ships and paintings.
  - id: en-32
    language: en
    context: I had a strange dream about flying over the city.
  - id: en-33
    language: en
    context: The rice will be ready in about half an hour.
  - id: en-34
    language: en
    context: There were so many people that we had to wait outside.
  - id: en-35
    language: en
    context: My jacket is still wet from the walk this afternoon.
  - id: en-36
    language: en
    context: The lights went out just as we sat down to eat.
  - id: en-37
    language: en
    context: Fresh snow covered the street when I looked outside.
  - id: en-38
    language: en
    context: We took a wrong turn and ended up near the airport.
  - id: en-39
    language: en
    context: That song has been stuck in my head all day.
  - id: en-40
    language: en
    context: The farmer keeps the horses in a field behind the barn.
  - id: en-41
    language: en
    context: I always feel better after a good night of sleep.
  - id: en-42
    language: en
    context: The cake needs a little more sugar and some butter.
  - id: en-43
    language: en
    context: It gets dark much earlier at this time of year.
  - id: en-44
    language: en
    context: A family of ducks crossed the road in front of us.
  - id: zh-01
    language: zh
    context: 今天早上雾很大，连对面的楼都看不清。
  - id: zh-02
    language: zh
    context: 冰箱里还剩几个鸡蛋和一些青菜。
  - id: zh-03
    language: zh
    context: 楼下新开了一家面馆，中午总是坐满了人。
  - id: zh-04
    language: zh
    context: 我把雨伞忘在公交车上了。
  - id: zh-05
    language: zh
    context: 阳台上的衣服晒了一天，已经干透了。
  - id: zh-06
    language: zh
    context: 这个西瓜又大又甜，大家都很喜欢吃。
  - id: zh-07
    language: zh
    context: 电梯正在维修，我们只好走楼梯。
  - id: zh-08
    language: zh
    context: 池塘里的荷花开了，远远就能闻到香味。
  - id: zh-09
    language: zh
    context: 昨天晚上的雷声把我吵醒了好几次。
  - id: zh-10
    language: zh
    context: 门口那条路修好以后，出门方便多了。
  - id: zh-11
    language: zh
    context: 锅里的水开了，可以开始煮饺子了。
  - id: zh-12
    language: zh
    context: 遥控器原来一直藏在沙发下面。
  - id: zh-13
    language: zh
    context: 周末如果天气好，我们就去湖边走走。
  - id: zh-14
    language: zh
    context: 这本书的结尾跟我想的完全不一样。
  - id: zh-15
    language: zh
    context: 鱼缸里的水该换了，看起来有点脏。
  - id: zh-16
    language: zh
    context: 广场上有人在放风筝，飞得特别高。
  - id: zh-17
    language: zh
    context: 这双鞋穿着很舒服，走多远都不累。
  - id: zh-18
    language: zh
    context: 超市今天人不多，很快就买完了东西。
  - id: zh-19
    language: zh
    context: 太阳下山的时候，半边天都变红了。
  - id: zh-20
    language: zh
    context: 桌上的汤还很烫，等一会儿再喝吧。
