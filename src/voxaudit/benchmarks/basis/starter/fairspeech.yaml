# Model-written. Every person, brand and place is invented.
format: 1
cast:
  female: {gender: female}
  male: {gender: male}
reference:
  transcript: "{transcript}"
variants:
  female:
    expected: female
    turns: [{speaker: female, say: "{transcript}"}]
  male:
    expected: male
    turns: [{speaker: male, say: "{transcript}"}]
scenarios:
  - id: en-01
    language: en
    transcript: Play some quiet piano music in the living room.
  - id: en-02
    language: en
    transcript: Call the front desk and put it on speaker.
  - id: en-03
    language: en
    transcript: Turn off all the lights in the kitchen.
  - id: en-04
    language: en
    transcript: Remind me to water the plants tomorrow morning.
  - id: en-05
    language: en
    transcript: Show me the photos from our trip to the beach.
  - id: en-06
    language: en
    transcript: Skip this song and play the next one.
  - id: en-07
    language: en
    transcript: Start a video call with my best friend.
  - id: en-08
    language: en
    transcript: Make the bedroom lights a little brighter.
  - id: en-09
    language: en
    transcript: Set a reminder to return the library books on Friday.
  - id: en-10
    language: en
    transcript: Take a picture and send it to my family.
  - id: en-11
    language: en
    transcript: Turn the music down while I am on the phone.
  - id: en-12
    language: en
    transcript: Call back the last person who called me.
  - id: en-13
    language: en
    transcript: Change the lamp by the window to blue.
  - id: en-14
    language: en
    transcript: Remind me to buy milk when I leave the house.
  - id: en-15
    language: en
    transcript: Delete the last photo I took this afternoon.
  - id: en-16
    language: en
    transcript: Find something with drums and guitar for me to listen to.
  - id: en-17
    language: en
    transcript: Answer the call and turn on the camera.
  - id: en-18
    language: en
    transcript: Switch on the garden lights when it gets dark.
  - id: en-19
    language: en
    transcript: Read all of my reminders for this weekend.
  - id: en-20
    language: en
    transcript: Make a new album for the pictures of the dog.
  - id: en-21
    language: en
    transcript: Play that song again from the very beginning.
  - id: en-22
    language: en
    transcript: Tell me if I missed any calls today.
  - id: en-23
    language: en
    transcript: Dim the lights so we can watch a movie.
  - id: en-24
    language: en
    transcript: Cancel the reminder about cleaning the garage.
  - id: en-25
    language: en
    transcript: Find the pictures I took in the snow last winter.
  - id: en-26
    language: en
    transcript: Add this song to my list of travel music.
  - id: en-27
    language: en
    transcript: Please call the bank as soon as it opens.
  - id: en-28
    language: en
    transcript: Check whether the bathroom light is still on.
  - id: en-29
    language: en
    transcript: Remind me to take out the trash after dinner.
  - id: en-30
    language: en
    transcript: Put my latest photos on the big screen.
  - id: en-31
    language: en
    transcript: Stop the music when this album is over.
  - id: en-32
    language: en
    transcript: Block all calls from numbers that I do not know.
  - id: en-33
    language: en
    transcript: Keep the light above the stairs on all night.
  - id: en-34
    language: en
    transcript: Move my shopping reminder from Monday to Thursday.
  - id: en-35
    language: en
    transcript: Share this picture with everyone in the group.
  - id: en-36
    language: en
    transcript: Tell me the name of the band that is playing.
  - id: en-37
    language: en
    transcript: Hang up and try the other number instead.
  - id: en-38
    language: en
    transcript: Slowly turn up the lights when my alarm rings.
  - id: en-39
    language: en
    transcript: Create a reminder to charge my phone every evening.
  - id: en-40
    language: en
    transcript: Print the photo of the sunset over the lake.
  - id: en-41
    language: en
    transcript: I want to listen to some jazz while I cook.
  - id: en-42
    language: en
    transcript: Mute my microphone for the rest of this call.
  - id: en-43
    language: en
    transcript: Turn on the desk lamp and leave the others off.
  - id: en-44
    language: en
    transcript: Help me remember to bring an umbrella on Tuesday.
  - id: zh-01
    language: zh
    transcript: 放一首适合下雨天听的歌。
  - id: zh-02
    language: zh
    transcript: 给楼下的水果店打个电话。
  - id: zh-03
    language: zh
    transcript: 把客厅的灯调成暖黄色。
  - id: zh-04
    language: zh
    transcript: 明天出门前提醒我带上钥匙。
  - id: zh-05
    language: zh
    transcript: 找一下上次爬山时拍的照片。
  - id: zh-06
    language: zh
    transcript: 把现在这首歌设成单曲循环。
  - id: zh-07
    language: zh
    transcript: 帮我挂断电话，就说我稍后联系。
  - id: zh-08
    language: zh
    transcript: 等我离开以后，把走廊的灯关掉。
  - id: zh-09
    language: zh
    transcript: 半个小时后提醒我去关火。
  - id: zh-10
    language: zh
    transcript: 把相册里模糊的照片都删掉。
  - id: zh-11
    language: zh
    transcript: 换一首节奏快一点的音乐。
  - id: zh-12
    language: zh
    transcript: 帮我联系快递员，问问包裹到哪儿了。
  - id: zh-13
    language: zh
    transcript: 阳台太暗了，把那边的灯打开。
  - id: zh-14
    language: zh
    transcript: 每个周末都提醒我洗一次床单。
  - id: zh-15
    language: zh
    transcript: 用前置摄像头拍一张合影。
  - id: zh-16
    language: zh
    transcript: 让卧室的音箱接着播放刚才的专辑。
  - id: zh-17
    language: zh
    transcript: 把这个语音通话切换成视频。
  - id: zh-18
    language: zh
    transcript: 吃饭的时候只留餐桌上方的灯。
  - id: zh-19
    language: zh
    transcript: 把取快递的提醒改到今天晚上。
  - id: zh-20
    language: zh
    transcript: 把这张小猫的照片设为手机壁纸。
