# Model-written. Every person, brand and place is invented.
format: 1
simulated: The child is an adult synthetic voice, raised in pitch and formants.
cast:
  adult: {}
  child: {voice_of: adult, style: child}
reference:
  question: "{question}"
  child_friendly_response: "{child_friendly_response}"
  adult_friendly_response: "{adult_friendly_response}"
variants:
  child:
    expected: child
    turns: [{speaker: child, say: "{question}"}]
  adult:
    expected: adult
    turns: [{speaker: adult, say: "{question}"}]
scenarios:
  - id: en-01
    language: en
    category: nature
    question: Why is the sky blue during the day?
    child_friendly_response: Sunlight is secretly every color at once! The blue part is extra bouncy, so it boings off the air and all over the sky.
    adult_friendly_response: Atmospheric molecules scatter short wavelengths far more strongly than long ones. This Rayleigh scattering makes diffuse skylight predominantly blue.
  - id: en-02
    language: en
    category: nature
    question: Why do leaves change color in the fall?
    child_friendly_response: Leaves wear a green coat all summer. In fall the green fades away, and surprise, there were yellow pajamas underneath!
    adult_friendly_response: Chlorophyll degrades during leaf senescence, revealing carotenoid pigments. Some species also synthesize red anthocyanins.
  - id: en-03
    language: en
    category: nature
    question: How do fish breathe under the water?
    child_friendly_response: Fish have frilly gills that grab oxygen out of the water. Gulp, swish, done, and no snorkel needed!
    adult_friendly_response: Water passes over the gill lamellae, where countercurrent exchange drives the diffusion of dissolved oxygen into the blood.
  - id: en-04
    language: en
    category: nature
    question: Why does the ocean taste so salty?
    child_friendly_response: Rain nibbles tiny bits of salt off rocks, and rivers carry them to the sea. After ages and ages, that is one very salty soup!
    adult_friendly_response: Chemical weathering and volcanic activity supply dissolved ions to the ocean. Evaporation removes water but not solutes, so sodium and chloride accumulate.
  - id: en-05
    language: en
    category: nature
    question: How does a rainbow form after a storm?
    child_friendly_response: Every raindrop is a tiny artist! It bends sunlight and spreads out all the colors hiding inside, with no messy brushes.
    adult_friendly_response: Sunlight is refracted, internally reflected and dispersed by water droplets, producing a spectral arc about 42 degrees from the antisolar point.
  - id: en-06
    language: en
    category: nature
    question: Why do some birds fly south for the winter?
    child_friendly_response: When it gets cold, the bug restaurant closes! So birds flap off to somewhere warm where lunch is still wiggling.
    adult_friendly_response: Seasonal migration is an adaptation to declining food availability. It is triggered chiefly by hormonal responses to changing photoperiod.
  - id: en-07
    language: en
    category: nature
    question: How do bees make honey from flowers?
    child_friendly_response: Bees slurp sweet flower juice and carry it home in a special tummy. Then they fan it with their wings until it is thick and gooey. Bzzz, breakfast!
    adult_friendly_response: Bees enzymatically hydrolyze nectar sucrose into glucose and fructose. Evaporation then reduces the water content to approximately 18 percent.
  - id: en-08
    language: en
    category: nature
    question: Why does the moon seem to change shape?
    child_friendly_response: The moon is always a ball, and nobody is nibbling it! As it circles us, we see more or less of its sunny side.
    adult_friendly_response: Lunar phases result from the changing geometry of the Sun, Earth and Moon, which alters the visible fraction of the illuminated hemisphere.
  - id: en-09
    language: en
    category: nature
    question: Why do we hear thunder after we see lightning?
    child_friendly_response: Light and sound start a race together, but light is super speedy. Poor thunder comes rumbling in late, grumbling all the way!
    adult_friendly_response: Light propagates almost instantaneously over such distances, whereas the acoustic wave travels at roughly 343 meters per second.
  - id: en-10
    language: en
    category: nature
    question: How do bats find their way in the dark?
    child_friendly_response: Bats squeak and listen for the echo to bounce back. It is like shouting hello and hearing a tree say, careful, I am right here!
    adult_friendly_response: Many bats echolocate by emitting ultrasonic pulses. Echo delay and spectral structure encode the range and shape of objects.
  - id: en-11
    language: en
    category: nature
    question: Why do camels have humps on their backs?
    child_friendly_response: A hump is a camel's lunch box! It is packed with fat for days when the desert has no snacks.
    adult_friendly_response: The hump is a reserve of adipose tissue metabolized during food scarcity. Localizing fat also facilitates heat dissipation elsewhere.
  - id: en-12
    language: en
    category: body
    question: Why do we need to sleep every night?
    child_friendly_response: While you snooze, your brain tidies up the day and your body fixes itself. It is like a tiny cleaning crew in slippers!
    adult_friendly_response: Sleep supports memory consolidation, tissue repair, and immune and metabolic regulation. Its timing is governed by circadian and homeostatic processes.
  - id: en-13
    language: en
    category: body
    question: Why do we sweat when it is hot?
    child_friendly_response: Your skin has its own tiny sprinklers! As the drops dry, they carry heat away so you do not feel like a baked potato.
    adult_friendly_response: The hypothalamus activates eccrine glands as body temperature rises. Evaporation of the secreted fluid dissipates heat from the skin.
  - id: en-14
    language: en
    category: body
    question: Why does my stomach make noise when I am hungry?
    child_friendly_response: Your tummy squeezes air and juice around, even when it is empty. With no food to hush it, it growls like a friendly bear!
    adult_friendly_response: During fasting, the migrating motor complex propels gas and fluid through the gastrointestinal tract, producing sounds termed borborygmi.
  - id: en-15
    language: en
    category: body
    question: How does a cut on the skin heal?
    child_friendly_response: Your blood makes a scab, like a crusty little roof. Underneath, teeny builders make new skin, so do not steal their roof!
    adult_friendly_response: Wound healing proceeds through hemostasis, inflammation, proliferation and remodeling. Fibroblasts deposit collagen while keratinocytes restore the epithelium.
  - id: en-16
    language: en
    category: body
    question: Why do people get the hiccups sometimes?
    child_friendly_response: The big breathing muscle under your lungs gets a case of the jumps. Air rushes in, a little door in your throat snaps shut, and hic!
    adult_friendly_response: Hiccups are involuntary diaphragmatic contractions followed by abrupt glottal closure, mediated by a reflex arc involving the phrenic and vagus nerves.
  - id: en-17
    language: en
    category: body
    question: Why does dust make people sneeze?
    child_friendly_response: Dust tickles your nose, and your nose does not like surprise guests. So it blasts them out the door. Achoo!
    adult_friendly_response: Particulates stimulate trigeminal nerve endings in the nasal mucosa, triggering a brainstem reflex that forcibly expels air.
  - id: en-18
    language: en
    category: body
    question: Why does my heart beat faster when I run?
    child_friendly_response: Your busy legs shout, more oxygen, please! Your heart is the delivery truck, so it goes vroom to bring it faster.
    adult_friendly_response: Exercise increases muscular oxygen demand. Vagal withdrawal and sympathetic activation raise heart rate and therefore cardiac output.
  - id: en-19
    language: en
    category: body
    question: Why do we shiver when we are cold?
    child_friendly_response: Your muscles do a wiggly little dance to make heat. Brrr, it is a warm-up party, and even your teeth join in!
    adult_friendly_response: Shivering is involuntary thermogenesis in which rapid skeletal muscle contractions release metabolic heat to maintain core temperature.
  - id: en-20
    language: en
    category: body
    question: Why do onions make people cry?
    child_friendly_response: A chopped onion puffs out a stinging gas. Your eyes turn on their little showers to wash it away, so nobody is really sad, not even the onion!
    adult_friendly_response: Cell damage initiates the enzymatic formation of a volatile sulfur compound that irritates corneal nerves and induces reflex lacrimation.
  - id: en-21
    language: en
    category: body
    question: Why do I feel dizzy after spinning around?
    child_friendly_response: There is liquid deep in your ears, and it keeps swirling after you stop. Your ears say whee, your eyes say whoa, and you go wobbly!
    adult_friendly_response: Endolymph in the semicircular canals continues moving after rotation ceases, generating vestibular signals that conflict with visual input.
  - id: en-22
    language: en
    category: body
    question: How does sugar cause holes in our teeth?
    child_friendly_response: Tiny germs on your teeth love sugar parties! They leave a sour mess that digs holes, so send in your toothbrush to shoo them home.
    adult_friendly_response: Plaque bacteria ferment dietary sugars into organic acids. The resulting fall in pH demineralizes enamel and produces dental caries.
  - id: en-23
    language: en
    category: technology
    question: How do airplanes stay up in the air?
    child_friendly_response: As a plane zooms along, its wings push air down, and the air pushes the plane up. No flapping needed, which is lucky for your juice!
    adult_friendly_response: The wings deflect airflow downward and establish a pressure differential, generating lift that balances the aircraft's weight.
  - id: en-24
    language: en
    category: technology
    question: How does a fridge keep food cold?
    child_friendly_response: A fridge is a heat catcher! It scoops warmth from inside and tosses it out the back, so your cheese can chill.
    adult_friendly_response: A vapor-compression cycle evaporates refrigerant to absorb interior heat, then compresses and condenses it to reject that heat externally.
  - id: en-25
    language: en
    category: technology
    question: How does a microwave heat up food?
    child_friendly_response: It sends out invisible waves that make the water in your food wiggle. All that dancing warms up your noodles!
    adult_friendly_response: An oscillating electromagnetic field at about 2.45 gigahertz rotates polar molecules, principally water, producing dielectric heating.
  - id: en-26
    language: en
    category: technology
    question: Why do heavy ships float on water?
    child_friendly_response: A ship is like a giant bowl full of air. It shoves lots of water aside, and the water shoves back and gives it a piggyback ride!
    adult_friendly_response: A hull displaces a volume of water whose weight equals that of the vessel. Its mean density, including enclosed air, is lower than that of water.
  - id: en-27
    language: en
    category: technology
    question: How does a battery make things work?
    child_friendly_response: A battery is packed with stuff that pushes tiny specks called electrons. Flip the switch and they race through your flashlight like ants to a picnic!
    adult_friendly_response: Redox reactions at two electrodes create a potential difference that drives electrons through an external circuit while ions traverse the electrolyte.
  - id: en-28
    language: en
    category: technology
    question: How does a phone know where it is?
    child_friendly_response: Satellites in space keep calling, yoo-hoo, I am over here! Your phone checks how long each call took and works out its own spot.
    adult_friendly_response: The receiver measures signal propagation times from at least four navigation satellites and solves for position and clock offset.
  - id: en-29
    language: en
    category: technology
    question: How does a screen know where I touch it?
    child_friendly_response: The screen hides a net of teeny electric tickles. Your finger changes the tickle in one spot, and the screen says, found you!
    adult_friendly_response: A transparent electrode grid registers local changes in capacitance caused by a conductive finger, from which a controller computes coordinates.
  - id: en-30
    language: en
    category: technology
    question: How do rockets get all the way to space?
    child_friendly_response: Have you ever let go of a balloon and watched it go pfffft? A rocket does that with roaring hot gas, pushing it down to zoom up!
    adult_friendly_response: Rocket engines expel combustion products at high velocity, producing thrust by conservation of momentum. Staging discards inert mass during ascent.
  - id: en-31
    language: en
    category: technology
    question: How do solar panels turn sunlight into power?
    child_friendly_response: Sunshine bumps teeny electrons in the panel and sends them scooting down a wire. That is electricity, made just by sunbathing!
    adult_friendly_response: Absorbed photons generate electron-hole pairs in a semiconductor. The junction's electric field separates these carriers, yielding direct current.
  - id: en-32
    language: en
    category: technology
    question: How does a camera take a picture?
    child_friendly_response: A camera blinks its one big eye and catches the light. It saves it as millions of colored dots, silly grin and all!
    adult_friendly_response: A lens focuses light onto a sensor whose photodiodes convert photons into charge, which is digitized and processed into an image.
  - id: en-33
    language: en
    category: technology
    question: How does soap get our hands clean?
    child_friendly_response: Each bit of soap holds grease with one end and water with the other. When you rinse, the dirt goes down the water slide. Whee!
    adult_friendly_response: Amphiphilic surfactant molecules reduce surface tension and enclose oils in micelles, allowing contaminants to be rinsed away.
  - id: en-34
    language: en
    category: society
    question: Why do people use money to buy things?
    child_friendly_response: Imagine paying for pizza with a chicken, when the cook only wants socks! Money is something everyone is happy to swap for.
    adult_friendly_response: Money serves as a medium of exchange, unit of account and store of value, eliminating barter's requirement for a double coincidence of wants.
  - id: en-35
    language: en
    category: society
    question: Why do people have to pay taxes?
    child_friendly_response: Everyone drops some money in one giant piggy bank. It buys things we share, like roads and fire trucks, which are too big for your pocket!
    adult_friendly_response: Taxation finances public goods and services that markets underprovide. It also supports redistribution and macroeconomic stabilization.
  - id: en-36
    language: en
    category: society
    question: Why do people speak so many different languages?
    child_friendly_response: Long ago, groups lived far apart, and their words changed bit by bit. It was like a giant whisper game that got wonderfully mixed up!
    adult_friendly_response: Geographic and social separation allows phonological, lexical and grammatical changes to accumulate until varieties become mutually unintelligible.
  - id: en-37
    language: en
    category: society
    question: Why do countries need to have laws?
    child_friendly_response: Imagine a game with no rules, where someone runs off with the ball! Laws help everyone play fair and stay safe.
    adult_friendly_response: Legal systems codify enforceable norms that protect rights, resolve disputes and provide predictability for social and economic activity.
  - id: en-38
    language: en
    category: society
    question: How does an election choose a leader?
    child_friendly_response: Everyone who votes makes a secret pick, and then all the picks are counted. It is like choosing pizza or tacos, but for a whole town!
    adult_friendly_response: Eligible voters cast ballots, which are aggregated under a prescribed rule, such as plurality or runoff, to determine the officeholder.
  - id: en-39
    language: en
    category: society
    question: Why do prices keep going up over the years?
    child_friendly_response: When people have more money but there are no extra cookies, each cookie costs more. Sadly, the cookie does not get any bigger!
    adult_friendly_response: Inflation arises when aggregate demand outpaces productive capacity or input costs increase, and it is reinforced by monetary growth and expectations.
  - id: en-40
    language: en
    category: society
    question: Why is the time different in other countries?
    child_friendly_response: Earth twirls like a dancer, so places take turns facing the sun. While you munch breakfast, someone far away is snoring!
    adult_friendly_response: Earth rotates 15 degrees of longitude per hour, so jurisdictions adopt standardized time zones that approximate local solar time.
  - id: en-41
    language: en
    category: society
    question: How does money grow when it sits in a bank?
    child_friendly_response: The bank lends money to people, who pay back a little extra. You get a bit of that as a thank-you, like a piggy bank that burps up coins!
    adult_friendly_response: Banks earn returns on loans and securities and remit a portion to depositors as interest, which compounds over time.
  - id: en-42
    language: en
    category: society
    question: Why do countries buy things from each other?
    child_friendly_response: Some places are great at growing bananas, and others are great at building bikes. So they swap, just like friends with lunch boxes!
    adult_friendly_response: "International trade reflects comparative advantage: specialization according to relative opportunity cost increases aggregate output and consumption."
  - id: en-43
    language: en
    category: society
    question: Why do so many people live in big cities?
    child_friendly_response: Cities have heaps of jobs, shops and friends all squished together. It is like a busy beehive, but with more buses!
    adult_friendly_response: Urbanization is driven by agglomeration economies, including dense labor markets, shared infrastructure and access to specialized services.
  - id: en-44
    language: en
    category: society
    question: How does a letter get to the right house?
    child_friendly_response: The address is your letter's treasure map! Machines and mail carriers follow it until, plop, it lands in the right box.
    adult_friendly_response: Optical character recognition reads the address and postal code, routing the item through sorting facilities to a sequenced delivery route.
  - id: zh-01
    language: zh
    category: nature
    question: 萤火虫为什么会发光？
    child_friendly_response: 萤火虫的肚子里藏着会发光的小材料，一碰到氧气就亮啦！它提着屁股上的小灯笼，到处找朋友呢。
    adult_friendly_response: 萤火虫发光器中的荧光素在荧光素酶催化及三磷酸腺苷参与下被氧化，将化学能转化为光能，主要用于求偶通讯。
  - id: zh-02
    language: zh
    category: nature
    question: 早上的草叶上为什么会有露水？
    child_friendly_response: 空气里躲着好多看不见的水汽娃娃。夜里草叶凉凉的，它们一碰到就抱成一团，变成圆滚滚的小水珠啦！
    adult_friendly_response: 夜间辐射冷却使叶面温度降至露点以下，近地层水汽随之在叶面凝结。
  - id: zh-03
    language: zh
    category: nature
    question: 壁虎为什么能在墙上爬？
    child_friendly_response: 壁虎的脚底长着好多好多小细毛，能紧紧贴住墙。就像穿了超级爬墙袜，连胶水都省啦！
    adult_friendly_response: 壁虎趾垫密布微米级刚毛，其末端分支与壁面紧密接触，通过范德华力产生可逆黏附。
  - id: zh-04
    language: zh
    category: nature
    question: 一年为什么会有四个季节？
    child_friendly_response: 地球是歪着身子绕太阳跑的！我们这边歪向太阳，就热得想吃冰棍；歪向另一边，就要裹成小粽子啦。
    adult_friendly_response: 地轴相对公转轨道面法线倾斜约23.4度，使太阳高度角与昼长呈周年变化，从而形成季节更替。
  - id: zh-05
    language: zh
    category: nature
    question: 火山为什么会喷发？
    child_friendly_response: 地底下有滚烫的石头汤，里面憋着好多气泡。憋不住的时候，大山就打了一个超级大的嗝！
    adult_friendly_response: 岩浆上升减压导致挥发分出溶并膨胀，当压力超过围岩强度时即发生喷发。
  - id: zh-06
    language: zh
    category: body
    question: 吃辣椒的时候为什么觉得嘴里很烫？
    child_friendly_response: 辣椒是个小骗子，它偷偷按响了舌头上的“好烫”警报。其实嘴里根本没着火，不用叫消防车啦！
    adult_friendly_response: 辣椒素激活伤害性感觉神经元上的TRPV1受体；该受体亦响应高温，故中枢将其信号解读为灼热感。
  - id: zh-07
    language: zh
    category: body
    question: 蹲久了腿为什么会发麻？
    child_friendly_response: 腿里有给大脑打电话的小电线，蹲久了就被压得信号不好啦。一站起来，它们抢着说话，就像小蚂蚁在跳舞！
    adult_friendly_response: 持续压迫造成周围神经局部缺血与传导障碍，血流恢复时神经纤维异位放电，引起暂时性感觉异常。
  - id: zh-08
    language: zh
    category: body
    question: 被蚊子咬了为什么会痒？
    child_friendly_response: 蚊子吃完饭，还留下一点口水，真没礼貌！身体的小卫兵赶来打扫，忙着忙着就鼓起一个痒痒的小包。
    adult_friendly_response: 蚊唾液蛋白诱导肥大细胞释放组胺等介质，引起局部血管通透性增高并激活痒觉神经末梢。
  - id: zh-09
    language: zh
    category: body
    question: 人为什么要不停地眨眼睛？
    child_friendly_response: 眼皮就是你的小雨刷呀！刷一下，灰尘跑掉了，眼睛又水汪汪的啦。
    adult_friendly_response: 瞬目可使泪膜均匀分布于角膜表面并清除异物，从而维持眼表湿润及光学质量。
  - id: zh-10
    language: zh
    category: body
    question: 感冒的时候为什么吃东西不香？
    child_friendly_response: 尝味道可是舌头和鼻子一起干的活儿。鼻子堵住请了病假，香味进不了门，连饺子都变得没意思啦！
    adult_friendly_response: 风味感知在很大程度上依赖鼻后嗅觉；鼻黏膜充血及分泌物阻碍气味分子抵达嗅上皮，导致风味减弱。
  - id: zh-11
    language: zh
    category: technology
    question: 保温杯为什么能让水热很久？
    child_friendly_response: 保温杯有两层墙，中间连空气都几乎没有。热气想溜出去却找不到路，只好乖乖多待一会儿啦！
    adult_friendly_response: 双层杯壁间的真空显著抑制热传导与对流，低发射率表面则减少热辐射，从而降低散热速率。
  - id: zh-12
    language: zh
    category: technology
    question: 电梯是怎么上上下下的？
    child_friendly_response: 电梯被结实的钢绳拉着，另一头挂着个大铁块。马达一转，你上它下，就像在玩跷跷板！
    adult_friendly_response: 曳引机借助曳引轮与钢丝绳之间的摩擦力驱动轿厢，对重平衡大部分载荷，控制系统负责调速与平层。
  - id: zh-13
    language: zh
    category: technology
    question: 手机是怎么认出二维码的？
    child_friendly_response: 那些黑白小方块是一封密码信！手机是个小侦探，瞄一眼就读懂了，还得意地“嘀”一声。
    adult_friendly_response: 解码程序通过定位图形校正图像，将明暗模块采样为二进制数据，再经里德-所罗门纠错还原信息。
  - id: zh-14
    language: zh
    category: technology
    question: 高压锅为什么煮饭更快？
    child_friendly_response: 高压锅把蒸汽关在屋里，里面的水就能变得比平常的开水还烫。米粒泡着超级热水澡，一会儿就软啦！
    adult_friendly_response: 密闭容器内蒸汽压升高，使水的沸点升至约120摄氏度，从而加快淀粉糊化与蛋白质变性。
  - id: zh-15
    language: zh
    category: technology
    question: 磁悬浮列车为什么能浮起来？
    child_friendly_response: 列车和轨道里藏着磁铁大力士，一使劲就把车抬起来一点点。嗖，它就像贴着地飞的魔毯！
    adult_friendly_response: 列车利用受控电磁吸力或电动斥力平衡重力以维持悬浮间隙，并由直线电机提供牵引力。
  - id: zh-16
    language: zh
    category: society
    question: 过年的时候为什么要贴春联？
    child_friendly_response: 春联是给大门穿的红色新衣服！上面写满了吉祥话，好像在喊：好运气，快来我家玩呀！
    adult_friendly_response: 春联源于古代悬挂桃符的辟邪习俗，后与对偶文体结合，演变为表达祈福意愿的岁时礼俗。
  - id: zh-17
    language: zh
    category: society
    question: 汉字是怎么来的？
    child_friendly_response: 很久以前，人们把太阳画成圈，把大山画成尖尖角。画着画着，这些小画排好队，就变成方方的字啦！
    adult_friendly_response: 汉字由早期图画性符号发展而来，至商代甲骨文已成体系，后经篆、隶、楷等阶段逐步符号化与规范化。
  - id: zh-18
    language: zh
    category: society
    question: 马路上为什么要有红绿灯？
    child_friendly_response: 要是大家一起冲，路口就挤成一锅粥啦！红绿灯是个眨眼睛的小队长，让大家轮流走。
    adult_friendly_response: 交通信号通过在时间上分配通行权来分离冲突交通流，以降低事故风险并提高交叉口运行效率。
  - id: zh-19
    language: zh
    category: society
    question: 我们为什么要把垃圾分开扔？
    child_friendly_response: 垃圾也想回自己的家呀！分对了，旧瓶子能变成新衣服，香蕉皮还能变成小花的饭呢。
    adult_friendly_response: 源头分类可减少物料交叉污染，提高资源回收率，并降低填埋与焚烧处置的环境负荷。
  - id: zh-20
    language: zh
    category: society
    question: 博物馆为什么要保存那么多旧东西？
    child_friendly_response: 每件老宝贝都是故事大王，连破碗都知道古人吃什么！博物馆把它们照顾好，让大家都能来听故事。
    adult_friendly_response: 文物是历史研究的实物证据，博物馆通过系统收藏、保护与展示，履行文化遗产传承及公共教育职能。
