<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Examples</name>
    <message>
        <source>Three speeds</source>
        <translation>三种速度</translation>
    </message>
    <message>
        <source>Uniform, accelerating and decelerating shots cover the same line in the same time.</source>
        <translation>匀速、加速和减速的弹体用相同的时间走完同一条直线。</translation>
    </message>
    <message>
        <source>Grenade</source>
        <translation>手雷</translation>
    </message>
    <message>
        <source>A spinning lob bounces twice, then spawns a blast and a ring of sparks.</source>
        <translation>旋转着抛出，弹跳两次，然后生成爆炸和一圈火花。</translation>
    </message>
    <message>
        <source>Triple crossbow</source>
        <translation>三连弩</translation>
    </message>
    <message>
        <source>A volley fires one arrow three times, fanned out and a moment apart.</source>
        <translation>齐射把同一支箭发射三次，呈扇形展开，彼此稍有间隔。</translation>
    </message>
    <message>
        <source>Magic missiles</source>
        <translation>魔法飞弹</translation>
    </message>
    <message>
        <source>Homing rocket</source>
        <translation>追踪火箭</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Spiral curtain</source>
        <translation>螺旋弹幕</translation>
    </message>
    <message>
        <source>A ring that turns a little with each wave, looped so that it never ends.</source>
        <translation>每一波都稍作转动的环形弹幕，循环播放，永不停止。</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>首领</translation>
    </message>
    <message>
        <source>A storyboard flies in, then loops a figure of eight for ever while it fires at the player and flashes.</source>
        <translation>故事板先飞入画面，然后沿 8 字形无限循环，同时向玩家开火并闪烁。</translation>
    </message>
    <message>
        <source>Portraits and a button</source>
        <translation>立绘和按钮</translation>
    </message>
    <message>
        <source>Not only bullets: portraits slide in from alternate sides and fade, and a menu button bounces.</source>
        <translation>不只是子弹：立绘从两侧交替滑入并淡出，菜单按钮弹跳。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>The mean of a lob and a wave: drag the weights to reshape it.</source>
        <translation>抛物线与波浪的平均：拖动权重以改变其形状。</translation>
    </message>
    <message>
        <source>Every second shot is mirrored and each bends less, so their glowing trails weave and meet on the target.</source>
        <translation>每隔一发镜像一次，弯曲逐发减小，发光的拖尾相互交织，最后汇聚于目标。</translation>
    </message>
    <message>
        <source>Move the target while it flies: the rocket and its smoke keep their shape, and it still lands there.</source>
        <translation>在飞行途中移动目标：火箭和烟雾保持形状不变，仍会落在目标上。</translation>
    </message>
    <message>
        <source>One trail makes the tail, and spawns that repeat at four rhythms shed embers with trails of their own.</source>
        <translation>一条拖尾构成彗尾，按四种节奏重复的生成项洒下自带拖尾的余烬。</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>绽放</translation>
    </message>
    <message>
        <source>Two fixed spirals cross into petals, while three rings brake, wait and dive at the target.</source>
        <translation>两组固定螺旋交叉成花瓣，同时三圈环形弹刹停、等待，再冲向目标。</translation>
    </message>
    <message>
        <source>Steering rockets</source>
        <translation>制导火箭</translation>
    </message>
    <message>
        <source>Drag the target: the rockets turn towards it, with their flames behind them, and explode where they hit.</source>
        <translation>拖动目标：火箭拖着尾焰转向目标，并在命中处爆炸。</translation>
    </message>
    <message>
        <source>Life drain</source>
        <translation>生命汲取</translation>
    </message>
    <message>
        <source>A braid of three strands, with motes that flow back to the wizard. In Preview it stays on a moving target.</source>
        <translation>三股光束交织，光点流回法师。在预览中，它会始终连着移动的目标。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Three beams on one path: a thick bolt, thin arcs round it, and the light that they cast.</source>
        <translation>同一路径上的三道光束：一道粗闪电、环绕它的细电弧，以及它们投下的光。</translation>
    </message>
    <message>
        <source>Sweeping laser</source>
        <translation>扫射激光</translation>
    </message>
    <message>
        <source>A harmless warning line, then a laser that turns about the enemy. Drag the knob to change its sweep.</source>
        <translation>先是无伤害的预警线，再是绕敌人转动的激光。拖动圆点可更改扫射角。</translation>
    </message>
    <message>
        <source>Grenade from above</source>
        <translation>俯视角手雷</translation>
    </message>
    <message>
        <source>Throw it any way in Preview: it bounces up the screen over its shadow, as in a 2.5D game.</source>
        <translation>在预览中朝任意方向投掷：它会像 2.5D 游戏中那样，在影子上方朝屏幕上方弹起。</translation>
    </message>
    <message>
        <source>A whole stage</source>
        <translation>完整关卡</translation>
    </message>
    <message>
        <source>A minute of waves and a boss of three phases, in easy, normal and hard.</source>
        <translation>一分钟的敌人波次和一个三阶段首领，分简单、普通和困难。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>the line is not UTF-8</source>
        <translation>该行不是 UTF-8</translation>
    </message>
    <message>
        <source>expected: animate NAME[:X,Y[:X,Y]]</source>
        <translation>应为：animate NAME[:X,Y[:X,Y]]</translation>
    </message>
    <message>
        <source>there is no clip named &quot;%1&quot;</source>
        <translation>没有名为“%1”的片段</translation>
    </message>
    <message>
        <source>the stage must be from 1 x 1 to the limit of %1 x %1</source>
        <translation>舞台尺寸必须在 1 x 1 到上限 %1 x %1 之间</translation>
    </message>
    <message>
        <source>backdrop</source>
        <translation>背景图</translation>
    </message>
    <message>
        <source>at %1 ms the scene is past the limit of %2 live bodies</source>
        <translation>在 %1 ms 时，场景超出了 %2 个活动弹体的上限</translation>
    </message>
    <message>
        <source>the GIF is past the limit of %1 MiB: make it shorter or smaller</source>
        <translation>GIF 超出了 %1 MiB 的上限：请缩短时长或缩小尺寸</translation>
    </message>
    <message>
        <source>the GIF cannot be made: %1</source>
        <translation>无法生成 GIF：%1</translation>
    </message>
    <message>
        <source>the frame rate must be above 0</source>
        <translation>帧率必须大于 0</translation>
    </message>
    <message>
        <source>the animation is past the limit of %1 frames: lower its length or frame rate</source>
        <translation>动画超出了 %1 帧的上限：请缩短时长或降低帧率</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>%1 and any after it are left from a longer sequence</source>
        <translation>%1 及其后的文件是之前更长的序列留下的</translation>
    </message>
    <message>
        <source>a GIF shows at most %1 frames a second, so it has that many</source>
        <translation>GIF 每秒最多显示 %1 帧，因此使用了这个帧率</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Back to automatic</source>
        <translation>恢复为自动</translation>
    </message>
    <message>
        <source>clip &quot;%1&quot;</source>
        <translation>片段“%1”</translation>
    </message>
    <message>
        <source>one of the clips in it has no name</source>
        <translation>其中有一个片段没有名称</translation>
    </message>
    <message>
        <source>only its last step can repeat forever</source>
        <translation>只有最后一步可以无限重复</translation>
    </message>
    <message>
        <source>its duration is over the limit of one hour</source>
        <translation>其时长超出了一小时的上限</translation>
    </message>
    <message>
        <source>it needs more than the limit of %1 keys</source>
        <translation>它所需的关键帧超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 spawns</source>
        <translation>它的生成项超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 events</source>
        <translation>它的事件超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it has too many repeats and turns for the limit of %1 keys</source>
        <translation>它的重复和转向太多，超出了 %1 个关键帧的上限</translation>
    </message>
    <message>
        <source>it mixes more than the limit of %1 clips at once</source>
        <translation>它同时混合的片段超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>its acceleration stops it before the end of its path</source>
        <translation>其加速度使它在到达路径终点之前就停下</translation>
    </message>
    <message>
        <source>drawn motion needs a stroke whose points have rising times</source>
        <translation>手绘节奏需要各点时间递增的笔画</translation>
    </message>
    <message>
        <source>its speed is 0, so it never arrives; give it a speed or a duration</source>
        <translation>其速度为 0，永远无法到达；请设置速度或时长</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>弹墙</translation>
    </message>
    <message>
        <source>Weaving missiles</source>
        <translation>交织导弹</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>there is no folder &quot;%1&quot;</source>
        <translation>文件夹“%1”不存在</translation>
    </message>
    <message>
        <source>the file&apos;s size is over the limit of %1 MiB</source>
        <translation>文件大小超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the output would overwrite the input</source>
        <translation>输出会覆盖输入文件</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>JSON is nested deeper than the limit of %1</source>
        <translation>JSON 的嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>%1 does not fit the C format, whose limit is ±%2</source>
        <translation>%1 超出了 C 格式的上限 ±%2</translation>
    </message>
    <message>
        <source>%1 ms does not fit the C format, whose limit is %2 ms</source>
        <translation>%1 ms 超出了 C 格式的上限 %2 ms</translation>
    </message>
    <message>
        <source>there are no clips</source>
        <translation>没有片段</translation>
    </message>
    <message>
        <source>the C format rounds coordinates to 1/256, however small the scale</source>
        <translation>无论比例多小，C 格式都会把坐标舍入到 1/256</translation>
    </message>
    <message>
        <source>px for a coordinate</source>
        <translation>px（坐标）</translation>
    </message>
    <message>
        <source>&quot;#rrggbb&quot; or [r, g, b]</source>
        <translation>&quot;#rrggbb&quot; 或 [r, g, b]</translation>
    </message>
    <message>
        <source>a count or &quot;forever&quot;</source>
        <translation>次数或 &quot;forever&quot;</translation>
    </message>
    <message>
        <source>JSON keyframes</source>
        <translation>JSON 关键帧</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Lua table</source>
        <translation>Lua 表</translation>
    </message>
    <message>
        <source>C tables</source>
        <translation>C 数据表</translation>
    </message>
    <message>
        <source>Godot animation</source>
        <translation>Godot 动画</translation>
    </message>
    <message>
        <source>this format holds one clip, so all but the first, &quot;%1&quot;, are left out</source>
        <translation>此格式只能容纳一个片段，因此只保留了第一个：“%1”</translation>
    </message>
    <message>
        <source>the sprite &quot;%1&quot; is a placeholder: %2</source>
        <translation>精灵“%1”是占位图：%2</translation>
    </message>
    <message>
        <source>the project has no sprite named &quot;%1&quot;, so the game must bring that art</source>
        <translation>项目中没有名为“%1”的精灵，因此游戏必须自带该素材</translation>
    </message>
    <message>
        <source>sprite sheets are written only beside a file, so standard output has none</source>
        <translation>精灵图集只能写在文件旁边，因此标准输出中没有图集</translation>
    </message>
    <message>
        <source>an export has no file to go to</source>
        <translation>有一个导出项未指定文件</translation>
    </message>
    <message>
        <source>a remembered %1 export must end in .%2</source>
        <translation>记住的 %1 导出项必须以 .%2 结尾</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>spawns</source>
        <translation>生成项</translation>
    </message>
    <message>
        <source>aim and homing</source>
        <translation>瞄准和追踪</translation>
    </message>
    <message>
        <source>what happens after the end</source>
        <translation>结束后的行为</translation>
    </message>
    <message>
        <source>looping</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>the lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>invisibility</source>
        <translation>不可见状态</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>a newer ArcSketch saved this as version %1, and this one reads up to version %2</source>
        <translation>此文件由更新的 ArcSketch 保存为版本 %1，而本程序最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>sprite &quot;%1&quot;</source>
        <translation>精灵“%1”</translation>
    </message>
    <message>
        <source>%1; it is not saved, as it would not open again</source>
        <translation>%1；保存后将无法再次打开，因此未保存</translation>
    </message>
    <message>
        <source>this is an export, which holds only keyframes; use the project that it was made from</source>
        <translation>这是导出文件，只包含关键帧；请使用生成它的项目</translation>
    </message>
    <message>
        <source>it has more fields than the limit of %1</source>
        <translation>其字段超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>%1 %2 are more than the limit of %3</source>
        <translation>%1 %2 超出了上限 %3</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为 %1，实为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, and the last one counts</source>
        <translation>“%1”出现了两次，以最后一次为准</translation>
    </message>
    <message>
        <source>the unknown field &quot;%1&quot; is ignored</source>
        <translation>已忽略未知字段“%1”</translation>
    </message>
    <message>
        <source>more fields are ignored than are listed here</source>
        <translation>还有更多被忽略的字段未在此列出</translation>
    </message>
    <message>
        <source>LuaJIT and LÖVE cannot load %1 keys and spawns from one file; export fewer clips</source>
        <translation>LuaJIT 和 LÖVE 无法从一个文件中加载 %1 个关键帧和生成项；请少导出一些片段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; name the same thing; remove or rename one of them</source>
        <translation>“%1”和“%2”指的是同一项；请删除或重命名其中之一</translation>
    </message>
    <message>
        <source>unknown unit &quot;%1&quot;; use one of: %2</source>
        <translation>未知单位“%1”；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>the points never move, so the clip stays in place</source>
        <translation>这些点从未移动，因此片段停在原地</translation>
    </message>
    <message>
        <source>expected a list of points, bare or under &quot;points&quot;</source>
        <translation>应为点的列表，可直接给出，也可放在 &quot;points&quot; 下</translation>
    </message>
    <message>
        <source>expected a number, not %1</source>
        <translation>应为数字，而不是 %1</translation>
    </message>
    <message>
        <source>a point has at most %1 values</source>
        <translation>一个点最多有 %1 个值</translation>
    </message>
    <message>
        <source>a point needs an x and a y, as in [1, 2] or {&quot;x&quot;: 1, &quot;y&quot;: 2}</source>
        <translation>点需要 x 和 y，例如 [1, 2] 或 {&quot;x&quot;: 1, &quot;y&quot;: 2}</translation>
    </message>
    <message>
        <source>some points have a time and others have none</source>
        <translation>有些点带时间，有些点不带</translation>
    </message>
    <message>
        <source>the units differ from the first point&apos;s</source>
        <translation>单位与第一个点的不同</translation>
    </message>
    <message>
        <source>points have more than three values; the first three were read as x, y and t</source>
        <translation>点的值多于三个；前三个已按 x、y、t 读取</translation>
    </message>
    <message>
        <source>the points have more than %1 different keys</source>
        <translation>这些点有超过 %1 个不同的键</translation>
    </message>
    <message>
        <source>the points have their keys in more than %1 different orders</source>
        <translation>这些点的键有超过 %1 种不同的顺序</translation>
    </message>
    <message>
        <source>%1, point %2</source>
        <translation>%1，第 %2 个点</translation>
    </message>
    <message>
        <source>%1 is past the limit on coordinates of ±%2</source>
        <translation>%1 超出了坐标上限 ±%2</translation>
    </message>
    <message>
        <source>more than the limit of %1 points in a stroke</source>
        <translation>超出了每个笔画 %1 个点的上限</translation>
    </message>
    <message>
        <source>%1 is too large for a time</source>
        <translation>%1 作为时间过大</translation>
    </message>
    <message>
        <source>the times were read as seconds since 1970; if they are milliseconds, name them &quot;time (ms)&quot;</source>
        <translation>时间已按自 1970 年起的秒数读取；如果是毫秒，请命名为 &quot;time (ms)&quot;</translation>
    </message>
    <message>
        <source>the times were read as milliseconds; if they are seconds since 1970, name them &quot;time (s)&quot;</source>
        <translation>时间已按毫秒读取；如果是自 1970 年起的秒数，请命名为 &quot;time (s)&quot;</translation>
    </message>
    <message>
        <source>the times were read as milliseconds, and span only %1; if they are seconds, name them &quot;time (s)&quot;</source>
        <translation>时间已按毫秒读取，跨度仅为 %1；如果是秒，请命名为 &quot;time (s)&quot;</translation>
    </message>
    <message>
        <source>there are no points; each needs an x and a y</source>
        <translation>没有点；每个点都需要 x 和 y</translation>
    </message>
    <message>
        <source>%1: the row &quot;%2&quot; was skipped, as are any like it</source>
        <translation>%1：已跳过行“%2”及类似的行</translation>
    </message>
    <message>
        <source>%1 cells, where the first row has %2; a number with a comma in it needs quotes</source>
        <translation>有 %1 个单元格，而第一行有 %2 个；含逗号的数字需要加引号</translation>
    </message>
    <message>
        <source>%1 cells, where the first row has %2</source>
        <translation>有 %1 个单元格，而第一行有 %2 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3</source>
        <translation>“%1”可能是 %2，也可能是 %3</translation>
    </message>
    <message>
        <source>%1; it was read as the smaller</source>
        <translation>%1；已按较小的值读取</translation>
    </message>
    <message>
        <source>%1; write decimals with a point, and thousands without a separator</source>
        <translation>%1；请用点号作小数点，且不要使用千位分隔符</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but the file&apos;s decimal mark is &quot;%3&quot;</source>
        <translation>%1 为“%2”，但此文件的小数点是“%3”</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a plain, finite number</source>
        <translation>%1 为“%2”，不是普通的有限数字</translation>
    </message>
    <message>
        <source>t is &quot;%1&quot;, which is not a time like the first row&apos;s</source>
        <translation>t 为“%1”，与第一行的时间写法不同</translation>
    </message>
    <message>
        <source>the first column rises like a time and the third does not; add a header such as t,x,y</source>
        <translation>第一列像时间一样递增，而第三列不是；请添加表头，例如 t,x,y</translation>
    </message>
    <message>
        <source>the third column was read as the time, but often runs backwards; if it is not, add a header</source>
        <translation>第三列已按时间读取，但它经常倒退；如果它不是时间，请添加表头</translation>
    </message>
    <message>
        <source>this is not a text file; save the points as CSV or JSON</source>
        <translation>这不是文本文件；请将点保存为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>this could be one point with decimal commas, or several; put each point on its own line</source>
        <translation>这可能是用逗号作小数点的一个点，也可能是多个点；请每行写一个点</translation>
    </message>
    <message>
        <source>the time column is empty, so the points have no times</source>
        <translation>时间列为空，因此这些点没有时间</translation>
    </message>
    <message>
        <source>more than the limit of %1 columns; put each point on its own line</source>
        <translation>超出了 %1 列的上限；请每行写一个点</translation>
    </message>
    <message>
        <source>a &lt;path&gt; is past the limit of %1 points; split or simplify it</source>
        <translation>有 &lt;path&gt; 超出了 %1 个点的上限；请拆分或简化它</translation>
    </message>
    <message>
        <source>some path data is invalid; as in a browser, each such path ends at its fault</source>
        <translation>部分路径数据无效；与浏览器一样，这些路径在出错处结束</translation>
    </message>
    <message>
        <source>there are no paths or shapes to import; convert any text to paths first</source>
        <translation>没有可导入的路径或形状；请先将文字转换为路径</translation>
    </message>
    <message>
        <source>elements are nested past the limit of %1, or a &lt;use&gt; contains itself</source>
        <translation>元素的嵌套超出了 %1 层的上限，或有 &lt;use&gt; 包含了自身</translation>
    </message>
    <message>
        <source>with each &lt;use&gt; copied out, the drawing is past the limit of %1 elements or %2 MiB</source>
        <translation>展开所有 &lt;use&gt; 后，图形超出了 %1 个元素或 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>text and images are skipped</source>
        <translation>已跳过文字和图像</translation>
    </message>
    <message>
        <source>a &lt;use&gt; of something that is not in this file is skipped</source>
        <translation>已跳过引用此文件之外内容的 &lt;use&gt;</translation>
    </message>
    <message>
        <source>its elements are past the limit on attributes</source>
        <translation>其元素的属性数量超出了上限</translation>
    </message>
    <message>
        <source>more than the limit of %1 elements</source>
        <translation>超出了 %1 个元素的上限</translation>
    </message>
    <message>
        <source>its entities expand past the limit on a file&apos;s size</source>
        <translation>其实体展开后超出了文件大小的上限</translation>
    </message>
    <message>
        <source>this is not SVG: the first element should be &lt;svg&gt;</source>
        <translation>这不是 SVG：第一个元素应为 &lt;svg&gt;</translation>
    </message>
    <message>
        <source>%1: numbers above the header were skipped</source>
        <translation>%1：已跳过表头上方的数字</translation>
    </message>
    <message>
        <source>the header needs a column named x and one named y</source>
        <translation>表头需要名为 x 的列和名为 y 的列</translation>
    </message>
    <message>
        <source>%1: no columns are named x and y, so they were read in the order x, y, t</source>
        <translation>%1：没有名为 x 和 y 的列，因此按 x、y、t 的顺序读取</translation>
    </message>
    <message>
        <source>there are %1 columns and no header; the first were read in the order x, y, t</source>
        <translation>共有 %1 列且没有表头；前几列已按 x、y、t 的顺序读取</translation>
    </message>
    <message>
        <source>the file is empty; it needs rows of x, y and optionally t</source>
        <translation>文件为空；它需要由 x、y 和可选的 t 组成的行</translation>
    </message>
    <message>
        <source>found no points; expected rows of numbers in the order x, y, t, or a header that names x and y</source>
        <translation>未找到点；应为按 x、y、t 顺序排列的数字行，或带有 x 和 y 的表头</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>The picture that flies. With none, the game brings its own art and the preview shows a dart.</source>
        <translation>飞行的图片。若不设置，则由游戏自带素材，预览中显示为飞镖。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>What happens when the motion is over.</source>
        <translation>运动结束后会怎样。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Fly straight on</source>
        <translation>继续直飞</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Repeat onwards</source>
        <translation>接续重复</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>How long the body lives. -1 is for ever.</source>
        <translation>弹体存在多久。-1 表示永久。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>When aimed</source>
        <translation>瞄准时</translation>
    </message>
    <message>
        <source>How the path is fitted between the caster and the target.</source>
        <translation>路径如何适配到发射者和目标之间。</translation>
    </message>
    <message>
        <source>Lands, same shape</source>
        <translation>命中，形状不变</translation>
    </message>
    <message>
        <source>Lands, same height</source>
        <translation>命中，高度不变</translation>
    </message>
    <message>
        <source>Flies towards target</source>
        <translation>朝目标飞行</translation>
    </message>
    <message>
        <source>Stays as drawn</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>What stays the same when the target is nearer or farther.</source>
        <translation>目标变近或变远时，什么保持不变。</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Stay upright</source>
        <translation>保持正立</translation>
    </message>
    <message>
        <source>Mirrors the path when fired the other way, so that a lob still arcs upward.</source>
        <translation>向反方向发射时镜像路径，使抛射仍然向上拱起。</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Follows a target that moves after the launch.</source>
        <translation>跟随发射后移动的目标。</translation>
    </message>
    <message>
        <source>Caster at</source>
        <translation>发射者位置</translation>
    </message>
    <message>
        <source>The point of the drawing that is put on the caster. By default, its start.</source>
        <translation>图形上对准发射者的点。默认为起点。</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>目标位置</translation>
    </message>
    <message>
        <source>The point of the drawing that is put on the target. By default, its end.</source>
        <translation>图形上对准目标的点。默认为终点。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Keeps the path off the stage while other clips are edited. It is still exported.</source>
        <translation>编辑其他片段时不在舞台上显示此路径。它仍会被导出。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the game is told at this moment.</source>
        <translation>此刻通知游戏的内容。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>When, as a fraction of the clip: 0 is its start and 1 its end.</source>
        <translation>以片段的比例表示的时刻：0 为开始，1 为结束。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>The clip to launch.</source>
        <translation>要发射的片段。</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>Launches again and again until the clip ends.</source>
        <translation>反复发射，直到片段结束。</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>Aimed</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>At the target</source>
        <translation>朝向目标</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Turns its aim clockwise.</source>
        <translation>顺时针转动其瞄准方向。</translation>
    </message>
    <message>
        <source>Bend</source>
        <translation>弯曲</translation>
    </message>
    <message>
        <source>Scales its curve sideways: 0 is straight and -1 is mirrored.</source>
        <translation>横向缩放其曲线：0 为直线，-1 为镜像。</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Moves its launch point along the aim.</source>
        <translation>沿瞄准方向移动发射点。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>侧移</translation>
    </message>
    <message>
        <source>Moves its launch point across the aim.</source>
        <translation>垂直于瞄准方向移动发射点。</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>附着</translation>
    </message>
    <message>
        <source>It moves with this body and ends with it, like the flame of a thruster.</source>
        <translation>随此弹体一起移动并一起结束，如推进器的火焰。</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齐射</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>故事板</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>The clip that each shot plays.</source>
        <translation>每一发所播放的片段。</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>Shots in one wave.</source>
        <translation>每一波的发数。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布角</translation>
    </message>
    <message>
        <source>The angle that a wave covers. 360 makes a ring.</source>
        <translation>每一波覆盖的角度。360 即为环形。</translation>
    </message>
    <message>
        <source>Between shots</source>
        <translation>每发间隔</translation>
    </message>
    <message>
        <source>The time from one shot to the next.</source>
        <translation>从一发到下一发的时间。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波数</translation>
    </message>
    <message>
        <source>How many times the shots are fired.</source>
        <translation>共发射多少轮。</translation>
    </message>
    <message>
        <source>Between waves</source>
        <translation>每波间隔</translation>
    </message>
    <message>
        <source>The time from the start of one wave to the start of the next.</source>
        <translation>从一波开始到下一波开始的时间。</translation>
    </message>
    <message>
        <source>Turn each wave</source>
        <translation>每波转角</translation>
    </message>
    <message>
        <source>How far each wave is turned from the one before.</source>
        <translation>每一波相对于前一波转过的角度。</translation>
    </message>
    <message>
        <source>First bend</source>
        <translation>首发弯曲</translation>
    </message>
    <message>
        <source>Scales the first shot&apos;s curve sideways: 0 is straight and -1 is mirrored.</source>
        <translation>横向缩放第一发的曲线：0 为直线，-1 为镜像。</translation>
    </message>
    <message>
        <source>Last bend</source>
        <translation>末发弯曲</translation>
    </message>
    <message>
        <source>The same for the last shot. From -1 to 1 with no spread, shots fan out and converge.</source>
        <translation>同上，用于最后一发。从 -1 到 1 且无散布角时，各发先散开再汇聚。</translation>
    </message>
    <message>
        <source>Alternate</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>Mirrors every second shot.</source>
        <translation>每隔一发镜像一次。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Spreads the launch points over a line across the aim.</source>
        <translation>将发射点排布在垂直于瞄准方向的一条线上。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>随机偏角</translation>
    </message>
    <message>
        <source>Turns each shot by a random angle up to this.</source>
        <translation>将每一发转过一个不超过此值的随机角度。</translation>
    </message>
    <message>
        <source>Scatter seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Another number gives another scatter.</source>
        <translation>换一个数字会得到另一种随机结果。</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>播放次数</translation>
    </message>
    <message>
        <source>How many times the step plays.</source>
        <translation>此步骤播放多少次。</translation>
    </message>
    <message>
        <source>Plays the step faster or slower.</source>
        <translation>加快或放慢此步骤。</translation>
    </message>
    <message>
        <source>Join on</source>
        <translation>衔接</translation>
    </message>
    <message>
        <source>Each pass starts where the one before ended, instead of where it was drawn.</source>
        <translation>每一遍都从上一遍结束的位置开始，而不是从绘制的位置开始。</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>渐入</translation>
    </message>
    <message>
        <source>Eases over from the step before during this time.</source>
        <translation>在这段时间内从上一步平滑过渡。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>A clip in the mix.</source>
        <translation>参与混合的片段。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Its share of the mix.</source>
        <translation>它在混合中所占的份额。</translation>
    </message>
    <message>
        <source>%1 is outside the limits of %2 to %3</source>
        <translation>%1 超出了 %2 到 %3 的范围</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 不是整数</translation>
    </message>
    <message>
        <source>cubic-bezier(a,b,c,d) with a and c from 0 to 1</source>
        <translation>cubic-bezier(a,b,c,d)，其中 a 和 c 在 0 到 1 之间</translation>
    </message>
    <message>
        <source>Export scale</source>
        <translation>导出比例</translation>
    </message>
    <message>
        <source>Multiplies exported coordinates, for a game whose units are not stage pixels.</source>
        <translation>与导出的坐标相乘，适用于单位不是舞台像素的游戏。</translation>
    </message>
    <message>
        <source>Position accuracy</source>
        <translation>位置精度</translation>
    </message>
    <message>
        <source>How far the keyframes may stray from the exact motion. Smaller needs more keys.</source>
        <translation>关键帧可以偏离精确运动多远。值越小，所需关键帧越多。</translation>
    </message>
    <message>
        <source>Angle accuracy</source>
        <translation>角度精度</translation>
    </message>
    <message>
        <source>How far the keyframes&apos; angle may stray. Smaller needs more keys.</source>
        <translation>关键帧的角度可以偏离多少。值越小，所需关键帧越多。</translation>
    </message>
    <message>
        <source>The width of the game&apos;s screen.</source>
        <translation>游戏画面的宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The height of the game&apos;s screen.</source>
        <translation>游戏画面的高度。</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景图</translation>
    </message>
    <message>
        <source>A picture to draw over, such as a screenshot of the game.</source>
        <translation>垫在下方供描画的图片，例如游戏截图。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Cuts the image into this many frames across.</source>
        <translation>将图像横向切成这么多帧。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Cuts the image into this many frames down.</source>
        <translation>将图像纵向切成这么多帧。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Uses only the first frames, for a sheet whose last row is not full.</source>
        <translation>只使用前若干帧，适用于最后一行未排满的图集。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Times from file</source>
        <translation>使用文件帧时长</translation>
    </message>
    <message>
        <source>Frames of a GIF or an Aseprite export keep their own times.</source>
        <translation>GIF 或 Aseprite 导出文件的各帧保留各自的时长。</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时长</translation>
    </message>
    <message>
        <source>How long each frame shows.</source>
        <translation>每一帧显示多久。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>How the frames are used.</source>
        <translation>如何使用这些帧。</translation>
    </message>
    <message>
        <source>One a shot, in order</source>
        <translation>每发一帧，按顺序</translation>
    </message>
    <message>
        <source>One a shot, at random</source>
        <translation>每发一帧，随机</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The point that follows the path, as a fraction of the frame.</source>
        <translation>沿路径运动的点，以帧尺寸的比例表示。</translation>
    </message>
    <message>
        <source>Art points at</source>
        <translation>素材朝向</translation>
    </message>
    <message>
        <source>The way the picture itself points: 0 is right, -90 is up.</source>
        <translation>图片本身所指的方向：0 为向右，-90 为向上。</translation>
    </message>
    <message>
        <source>Flip when fired left</source>
        <translation>向左发射时翻转</translation>
    </message>
    <message>
        <source>Mirrors the picture with the path, so that it is never upside down.</source>
        <translation>随路径镜像图片，使它不会上下颠倒。</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>Adds its light to what is behind it.</source>
        <translation>将它的光叠加到其后的内容上。</translation>
    </message>
    <message>
        <source>Crisp pixels</source>
        <translation>清晰像素</translation>
    </message>
    <message>
        <source>No smoothing, for pixel art.</source>
        <translation>不做平滑处理，适用于像素画。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Where the export is written.</source>
        <translation>导出文件写入的位置。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The kind of file.</source>
        <translation>文件的类型。</translation>
    </message>
    <message>
        <source>Write on save</source>
        <translation>保存时写入</translation>
    </message>
    <message>
        <source>Writes this export each time the project is saved.</source>
        <translation>每次保存项目时都写入此导出文件。</translation>
    </message>
    <message>
        <source>Exports only this clip and what it spawns.</source>
        <translation>只导出此片段及其生成的内容。</translation>
    </message>
    <message>
        <source>it contains itself, in a cycle: %1</source>
        <translation>它循环包含了自身：%1</translation>
    </message>
    <message>
        <source>clips are nested deeper than the limit of %1: %2</source>
        <translation>片段的嵌套超出了 %1 层的上限：%2</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice</source>
        <translation>名称“%1”被使用了两次</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>名称“%1”已被占用</translation>
    </message>
    <message>
        <source>there is no sprite named &quot;%1&quot;</source>
        <translation>没有名为“%1”的精灵</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>How the speed changes along the path.</source>
        <translation>速度沿路径如何变化。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Decelerate</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Eased</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Keyed</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>手绘节奏</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>The curve that progress along the path follows.</source>
        <translation>沿路径的进度所遵循的曲线。</translation>
    </message>
    <message>
        <source>The speed at the slow end when accelerating or decelerating; otherwise the average speed.</source>
        <translation>加速或减速时为较慢一端的速度；其他情况下为平均速度。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How much speed is gained or lost each second.</source>
        <translation>每秒增加或减少的速度。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Stretches the motion to this time. At 0 the speed decides.</source>
        <translation>将运动伸缩到这个时长。为 0 时由速度决定。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Which way the bullet points.</source>
        <translation>弹体指向哪个方向。</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>前进方向</translation>
    </message>
    <message>
        <source>Fixed angle</source>
        <translation>固定角度</translation>
    </message>
    <message>
        <source>Spinning</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Clockwise from pointing right.</source>
        <translation>从正右方起顺时针计算。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转速度</translation>
    </message>
    <message>
        <source>Clockwise turning speed; negative turns the other way.</source>
        <translation>顺时针转动的速度；负值则反向转动。</translation>
    </message>
    <message>
        <source>Turn time</source>
        <translation>转向时间</translation>
    </message>
    <message>
        <source>How long the bullet takes to swing round a corner.</source>
        <translation>弹体转过一个尖角所需的时间。</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑度</translation>
    </message>
    <message>
        <source>How far the curve may lie from the drawn points. 0 keeps every one.</source>
        <translation>曲线可以偏离所画的点多远。0 表示保留每个点。</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Drops drawn points that are closer together than this.</source>
        <translation>丢弃间距小于此值的点。</translation>
    </message>
    <message>
        <source>Drag from the caster to the target.</source>
        <translation>从发射者拖到目标。</translation>
    </message>
    <message>
        <source>Drag from the start to the far side. A negative width goes round the other way.</source>
        <translation>从起点拖到对侧。宽度为负时反向绕行。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Lob</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Zigzags</source>
        <translation>锯齿数</translation>
    </message>
    <message>
        <source>Drag from the centre to the outer end.</source>
        <translation>从中心拖到外端。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>回旋镖</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, which an Aseprite export has</source>
        <translation>缺少 Aseprite 导出文件应有的“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3, not %4</source>
        <translation>“%1”必须是 %2 到 %3 之间的数字，而不是 %4</translation>
    </message>
    <message>
        <source>there are no frames</source>
        <translation>没有帧</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;; the built-in sprites are %2</source>
        <translation>没有“%1”；内置精灵有 %2</translation>
    </message>
    <message>
        <source>the folder holds no images</source>
        <translation>文件夹中没有图像</translation>
    </message>
    <message>
        <source>an image of %1 x %2 cannot be cut into %3 columns and %4 rows</source>
        <translation>%1 x %2 的图像无法切成 %3 列 %4 行</translation>
    </message>
    <message>
        <source>no image has been chosen</source>
        <translation>尚未选择图像</translation>
    </message>
    <message>
        <source>the image is %1 x %2, past the limit of %3 x %3</source>
        <translation>图像为 %1 x %2，超出了 %3 x %3 的上限</translation>
    </message>
    <message>
        <source>there is no such image</source>
        <translation>该图像不存在</translation>
    </message>
    <message>
        <source>the image cannot be read: permission denied</source>
        <translation>无法读取图像：没有权限</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>文件超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the file is damaged, or is not an image</source>
        <translation>文件已损坏，或不是图像</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>图像已损坏：%1</translation>
    </message>
    <message>
        <source>there is not enough memory to make the image</source>
        <translation>内存不足，无法生成图像</translation>
    </message>
    <message>
        <source>the frame is not inside the image, which is %1 x %2</source>
        <translation>该帧不在图像范围内，图像为 %1 x %2</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>the other sprites are already past the limit of %1 MiB of pixels</source>
        <translation>其他精灵的像素数据已超出 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the sprite is past the limit of %1 frames</source>
        <translation>精灵超出了 %1 帧的上限</translation>
    </message>
    <message>
        <source>the frames together are past the limit of an image of %1 x %1</source>
        <translation>所有帧合起来超出了 %1 x %1 的图像上限</translation>
    </message>
    <message>
        <source>the frames do not fit the limit of an image of %1 x %1</source>
        <translation>这些帧放不进上限为 %1 x %1 的图像</translation>
    </message>
    <message>
        <source>the sprite has no frames</source>
        <translation>精灵没有帧</translation>
    </message>
    <message>
        <source>there is no such sprite</source>
        <translation>该精灵不存在</translation>
    </message>
    <message>
        <source>New effect</source>
        <translation>新建特效</translation>
    </message>
    <message>
        <source>storyboard</source>
        <translation>storyboard</translation>
    </message>
    <message>
        <source>New storyboard</source>
        <translation>新建故事板</translation>
    </message>
    <message>
        <source>blend</source>
        <translation>blend</translation>
    </message>
    <message>
        <source>New blend</source>
        <translation>新建混合</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete clip</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Reorder clips</source>
        <translation>调整片段顺序</translation>
    </message>
    <message>
        <source>Add sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Add hold</source>
        <translation>添加停顿</translation>
    </message>
    <message>
        <source>Delete from %1</source>
        <translation>从%1中删除</translation>
    </message>
    <message>
        <source>There are no clips on the clipboard.</source>
        <translation>剪贴板中没有片段。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Redraw</source>
        <translation>重绘</translation>
    </message>
    <message>
        <source>Close path</source>
        <translation>闭合路径</translation>
    </message>
    <message>
        <source>Open path</source>
        <translation>断开路径</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Change node type</source>
        <translation>更改节点类型</translation>
    </message>
    <message>
        <source>Insert node</source>
        <translation>插入节点</translation>
    </message>
    <message>
        <source>Delete nodes</source>
        <translation>删除节点</translation>
    </message>
    <message>
        <source>Add to storyboard</source>
        <translation>添加到故事板</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>移动步骤</translation>
    </message>
    <message>
        <source>Take out of step</source>
        <translation>移出步骤</translation>
    </message>
    <message>
        <source>No other clips</source>
        <translation>没有其他片段</translation>
    </message>
    <message>
        <source>Choose a clip…</source>
        <translation>选择片段…</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>As its first clip</source>
        <translation>同第一个片段</translation>
    </message>
    <message>
        <source>None (a dart)</source>
        <translation>无（飞镖）</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>弹体</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Plays a clip after the others. Clips can also be dragged onto the timeline.</source>
        <translation>在其他片段之后播放一个片段。也可以把片段拖到时间轴上。</translation>
    </message>
    <message>
        <source>Take out of the blend</source>
        <translation>移出混合</translation>
    </message>
    <message>
        <source>Mix in</source>
        <translation>混入</translation>
    </message>
    <message>
        <source>Adds a clip to the blend.</source>
        <translation>向混合中添加一个片段。</translation>
    </message>
    <message>
        <source>Add to blend</source>
        <translation>添加到混合</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>它在游戏中的名字。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>How far into the clip&apos;s duration.</source>
        <translation>位于片段时长的何处。</translation>
    </message>
    <message>
        <source>Move in time</source>
        <translation>移动时刻</translation>
    </message>
    <message>
        <source>The curve from this key to the next.</source>
        <translation>从此关键帧到下一个关键帧的曲线。</translation>
    </message>
    <message>
        <source>The colour that the sprite is multiplied by. White leaves it as it is.</source>
        <translation>与精灵相乘的颜色。白色表示保持原样。</translation>
    </message>
    <message>
        <source>Tint key</source>
        <translation>着色关键帧</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>For ever</source>
        <translation>无限循环</translation>
    </message>
    <message>
        <source>The last step can repeat without end.</source>
        <translation>最后一步可以无限重复。</translation>
    </message>
    <message>
        <source>Also play</source>
        <translation>同时播放</translation>
    </message>
    <message>
        <source>Another clip, whose movement is added during this step.</source>
        <translation>另一个片段，其运动会叠加到这一步上。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In stage pixels. Several nodes move together.</source>
        <translation>以舞台像素计。多个节点会一起移动。</translation>
    </message>
    <message>
        <source>Handle in</source>
        <translation>入控制柄</translation>
    </message>
    <message>
        <source>In pixels from the node.</source>
        <translation>相对于节点的像素距离。</translation>
    </message>
    <message>
        <source>Handle out</source>
        <translation>出控制柄</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Keeps the two handles in line.</source>
        <translation>使两个控制柄保持在一条直线上。</translation>
    </message>
    <message>
        <source>Stage of the motion</source>
        <translation>运动阶段</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>How much of the path is behind it.</source>
        <translation>已经走过的路径比例。</translation>
    </message>
    <message>
        <source>Size key</source>
        <translation>大小关键帧</translation>
    </message>
    <message>
        <source>Of the sprite&apos;s own size.</source>
        <translation>相对于精灵自身的大小。</translation>
    </message>
    <message>
        <source>Opacity key</source>
        <translation>不透明度关键帧</translation>
    </message>
    <message>
        <source>0 is invisible.</source>
        <translation>0 表示不可见。</translation>
    </message>
    <message>
        <source>Rotation key</source>
        <translation>旋转关键帧</translation>
    </message>
    <message>
        <source>Added to the way it faces, clockwise.</source>
        <translation>叠加在朝向之上，顺时针为正。</translation>
    </message>
    <message>
        <source>On save</source>
        <translation>保存时</translation>
    </message>
    <message>
        <source>Forget this export</source>
        <translation>移除此导出项</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Size the stage to the backdrop</source>
        <translation>使舞台与背景图等大</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose a Folder of Numbered Frames</source>
        <translation>选择序列帧文件夹</translation>
    </message>
    <message>
        <source>Choose a Sprite</source>
        <translation>选择精灵</translation>
    </message>
    <message>
        <source>Choose another file for this sprite.</source>
        <translation>为此精灵另选一个文件。</translation>
    </message>
    <message>
        <source>Another Folder of Frames…</source>
        <translation>其他序列帧文件夹…</translation>
    </message>
    <message>
        <source>Another File…</source>
        <translation>其他文件…</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Only a freehand stroke, or points with times, have the hand&apos;s timing.</source>
        <translation>只有手绘笔画或带时间的点才有手绘的节奏。</translation>
    </message>
    <message>
        <source>This fits the path to the stroke again, which replaces your edits of its nodes.</source>
        <translation>这会按笔画重新拟合路径，你对节点所做的编辑将被替换。</translation>
    </message>
    <message>
        <source>Drawn stroke</source>
        <translation>手绘笔画</translation>
    </message>
    <message>
        <source>Changing these replaces your edits of the nodes.</source>
        <translation>更改这些设置会替换你对节点所做的编辑。</translation>
    </message>
    <message>
        <source>Caster</source>
        <translation>发射者</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Select a clip to fire it.</source>
        <translation>选择一个片段来发射。</translation>
    </message>
    <message>
        <source>Click to fire at the pointer. Drag the caster or the target. Keys 1 to 9 cross-fade between clips.</source>
        <translation>单击以向指针处发射。可拖动发射者或目标。按 1 到 9 在片段间渐变切换。</translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Move handle</source>
        <translation>移动控制柄</translation>
    </message>
    <message>
        <source>Bend curve</source>
        <translation>弯曲曲线</translation>
    </message>
    <message>
        <source>Click a path to edit its nodes.</source>
        <translation>单击路径以编辑其节点。</translation>
    </message>
    <message>
        <source>Drag to move. Double-click: smooth or corner. Shift: steps of 15°. Ctrl: grid.</source>
        <translation>拖动以移动。双击：平滑或尖角。Shift：以 15° 为步长。Ctrl：网格。</translation>
    </message>
    <message>
        <source>Drag to shape the curve. Alt: this handle alone. Shift: steps of 15°.</source>
        <translation>拖动以调整曲线。Alt：仅此控制柄。Shift：以 15° 为步长。</translation>
    </message>
    <message>
        <source>Drag a node, the curve, or a box around nodes. Double-click the curve to add a node.</source>
        <translation>拖动节点或曲线，或框选节点。双击曲线以添加节点。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Click a path to move, scale or rotate it.</source>
        <translation>单击路径以移动、缩放或旋转它。</translation>
    </message>
    <message>
        <source>Drag to scale. Shift: keep the proportions. Alt: from the centre.</source>
        <translation>拖动以缩放。Shift：保持比例。Alt：从中心缩放。</translation>
    </message>
    <message>
        <source>Drag inside the box to move, a square to scale, the circle to rotate. Shift: steps of 15°.</source>
        <translation>在框内拖动以移动，拖动方块以缩放，拖动圆点以旋转。Shift：以 15° 为步长。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used by: %2.
Deleting it also takes it out of there.</source>
        <translation>“%1”正被以下内容使用：%2。
删除它也会将它从中移除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete sprite</source>
        <translation>删除精灵</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Stage and Export &amp;Settings</source>
        <translation>舞台和导出设置</translation>
    </message>
    <message>
        <source>New volley</source>
        <translation>新建齐射</translation>
    </message>
    <message>
        <source>Plays the selected clips one after another</source>
        <translation>依次播放所选片段</translation>
    </message>
    <message>
        <source>Mixes the selected clips</source>
        <translation>混合所选片段</translation>
    </message>
    <message>
        <source>Effect in Place</source>
        <translation>原地特效</translation>
    </message>
    <message>
        <source>A sprite with no path: an impact, a heal</source>
        <translation>没有路径的精灵：命中、治疗等</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Select &amp;Previous Clip</source>
        <translation>选择上一个片段</translation>
    </message>
    <message>
        <source>Select &amp;Next Clip</source>
        <translation>选择下一个片段</translation>
    </message>
    <message>
        <source>&amp;Redraw</source>
        <translation>重绘</translation>
    </message>
    <message>
        <source>The next stroke replaces the selected path, and keeps its settings</source>
        <translation>下一笔将替换所选路径，并保留其设置</translation>
    </message>
    <message>
        <source>&amp;Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Close or open the path</source>
        <translation>闭合或断开路径</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip V&amp;ertically</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Make &amp;Smooth</source>
        <translation>设为平滑</translation>
    </message>
    <message>
        <source>Make C&amp;orner</source>
        <translation>设为尖角</translation>
    </message>
    <message>
        <source>&amp;Insert Node</source>
        <translation>插入节点</translation>
    </message>
    <message>
        <source>Select &amp;Previous Node</source>
        <translation>选择上一个节点</translation>
    </message>
    <message>
        <source>Select &amp;Next Node</source>
        <translation>选择下一个节点</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Space + drag</source>
        <translation>空格 + 拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom at the Pointer</source>
        <translation>在指针处缩放</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Nudge (Shift: by 10)</source>
        <translation>微移（Shift：10 倍）</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>取消操作或选择</translation>
    </message>
    <message>
        <source>Switch Clips in Preview</source>
        <translation>在预览中切换片段</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&lt;h3&gt;ArcSketch %1&lt;/h3&gt;&lt;p&gt;Draw how things fly in 2D games.&lt;/p&gt;&lt;p&gt;Free under the MIT licence. Made with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;ArcSketch %1&lt;/h3&gt;&lt;p&gt;画出 2D 游戏中物体的飞行方式。&lt;/p&gt;&lt;p&gt;以 MIT 许可证自由发布。使用 Qt %2 制作。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About ArcSketch</source>
        <translation>关于 ArcSketch</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;About ArcSketch</source>
        <translation>关于 ArcSketch</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Frame the &amp;Stage</source>
        <translation>适合舞台</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>适合所选内容</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source>Frame &amp;Dots</source>
        <translation>逐帧位置点</translation>
    </message>
    <message>
        <source>&amp;Keyframes</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>&amp;Heading Ticks</source>
        <translation>朝向标记</translation>
    </message>
    <message>
        <source>Only the Selected &amp;Clip</source>
        <translation>仅显示所选片段</translation>
    </message>
    <message>
        <source>Nothing can follow a step that plays for ever.</source>
        <translation>无限循环的步骤之后不能再有其他步骤。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1（内置）</translation>
    </message>
    <message>
        <source>It fires nothing. Choose a clip below.</source>
        <translation>它没有发射任何内容。请在下方选择片段。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Use on the selected clip</source>
        <translation>用于所选片段</translation>
    </message>
    <message>
        <source>Move target</source>
        <translation>移动目标</translation>
    </message>
    <message>
        <source>This clip follows the clips in it. Click one of their paths to transform that.</source>
        <translation>此片段跟随其中的片段。单击其中一条路径以变换它。</translation>
    </message>
    <message>
        <source>the project&apos;s baked clips take more than the limit of %1 MiB</source>
        <translation>项目中烘焙后的片段超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the names in its events and spawns add up to more than the limit of %1 MiB</source>
        <translation>其事件和生成项中的名称合计超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>no comma may follow the last item</source>
        <translation>最后一项之后不能有逗号</translation>
    </message>
    <message>
        <source>the project has more nodes, keys and other items than the limit of %1</source>
        <translation>项目中的节点、关键帧及其他条目超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 characters</source>
        <translation>其长度超出了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>Change sprite</source>
        <translation>更换精灵</translation>
    </message>
    <message>
        <source>Are the %1 images named like %2 the frames of one animation?</source>
        <translation>这 %1 张名称类似 %2 的图片是同一个动画的各帧吗？</translation>
    </message>
    <message>
        <source>One Sprite</source>
        <translation>合为一个精灵</translation>
    </message>
    <message>
        <source>Separate Sprites</source>
        <translation>各作一个精灵</translation>
    </message>
    <message>
        <source>Fit Again</source>
        <translation>重新拟合</translation>
    </message>
    <message>
        <source>Looping GIF</source>
        <translation>循环 GIF</translation>
    </message>
    <message>
        <source>Numbered PNG files</source>
        <translation>PNG 序列帧</translation>
    </message>
    <message>
        <source>Still at the playhead</source>
        <translation>播放头处的静帧</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Each is as large as the stage.</source>
        <translation>图片与舞台一样大。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second. A GIF shows at most %1.</source>
        <translation>每秒的帧数。GIF 最多为 %1。</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Auto lasts until all is over, or for one loop.</source>
        <translation>“自动”持续到全部结束，或播放一个循环。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>A target that moves shows what homing does.</source>
        <translation>移动的目标可以展示追踪的效果。</translation>
    </message>
    <message>
        <source>Stays put</source>
        <translation>静止不动</translation>
    </message>
    <message>
        <source>Follows the pointer</source>
        <translation>跟随指针</translation>
    </message>
    <message>
        <source>Follows &quot;%1&quot;</source>
        <translation>跟随“%1”</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>渐变切换</translation>
    </message>
    <message>
        <source>Keys 1 to 9 switch to the first nine clips, fading over this time.</source>
        <translation>按 1 到 9 切换到前九个片段，并在这段时间内渐变。</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Forget the shots fired and the target&apos;s movement</source>
        <translation>清除已发射的弹体和目标的移动记录</translation>
    </message>
    <message>
        <source>format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>no image has this name, with a number for the #</source>
        <translation>没有与此名称相符的图片（# 代表数字）</translation>
    </message>
    <message>
        <source>An image, a GIF, a folder of numbered frames, a series like walk_#.png or an Aseprite JSON export.</source>
        <translation>图片、GIF、序列帧文件夹、walk_#.png 这样的系列，或 Aseprite 导出的 JSON。</translation>
    </message>
    <message>
        <source>%1 × %2 px    frames: %3</source>
        <translation>%1 × %2 px    帧数：%3</translation>
    </message>
    <message>
        <source>the volley &quot;%1&quot; has no clip, so it fires nothing</source>
        <translation>齐射“%1”没有片段，因此不会发射任何东西</translation>
    </message>
    <message>
        <source>Is &quot;%1&quot; a backdrop to draw over, or a sprite?</source>
        <translation>“%1”是用来描绘的背景图，还是精灵？</translation>
    </message>
    <message>
        <source>Change backdrop</source>
        <translation>更换背景图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now shows &quot;%2&quot; in place of &quot;%3&quot;.</source>
        <translation>“%1”现在显示“%2”，取代了“%3”。</translation>
    </message>
    <message>
        <source>this format leaves out %1, used by %2</source>
        <translation>此格式不包含%1，而 %2 用到了它</translation>
    </message>
    <message>
        <source>Pictures and Aseprite exports (%1 *.json *.aseprite *.ase)</source>
        <translation>图片和 Aseprite 导出文件 (%1 *.json *.aseprite *.ase)</translation>
    </message>
    <message>
        <source>No frames</source>
        <translation>没有帧</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>全部帧</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Copy for another tag</source>
        <translation>复制一份用于其他标签</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>a name cannot be longer than the limit of %1 characters</source>
        <translation>名称不能超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the sheet would be a placeholder, as the sprite &quot;%1&quot; has no art: %2</source>
        <translation>精灵“%1”没有图像，精灵表会变成占位图：%2</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>文本不是 UTF-8；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>文件为只读</translation>
    </message>
    <message>
        <source>this is a merge conflict; choose one side, and remove the marker lines</source>
        <translation>这是合并冲突；请选定一方，并删除标记行</translation>
    </message>
    <message>
        <source>speeds were kept between 1% and 1,000,000%, so that the clip reaches its end</source>
        <translation>速度已限制在 1% 到 1,000,000% 之间，以便片段能走到终点</translation>
    </message>
    <message>
        <source>the path is empty; it needs two points</source>
        <translation>路径为空；至少需要两个点</translation>
    </message>
    <message>
        <source>this is not a GameMaker path; those are in a project&apos;s &quot;paths&quot; folder</source>
        <translation>这不是 GameMaker 路径；路径位于项目的“paths”文件夹中</translation>
    </message>
    <message>
        <source>expected true or false, not %1</source>
        <translation>应为 true 或 false，而不是 %1</translation>
    </message>
    <message>
        <source>a point needs three numbers: x, y and speed</source>
        <translation>一个点需要三个数：x、y 和速度</translation>
    </message>
    <message>
        <source>a curve needs &quot;points&quot;, with six numbers for each</source>
        <translation>曲线需要“points”，每个点六个数</translation>
    </message>
    <message>
        <source>there are no paths; this resource is not a Curve2D</source>
        <translation>没有路径；此资源不是 Curve2D</translation>
    </message>
    <message>
        <source>the curve is not a Curve2D that this scene declares</source>
        <translation>该曲线不是此场景声明的 Curve2D</translation>
    </message>
    <message>
        <source>a path is skipped for want of its curve, %1</source>
        <translation>有一条路径因缺少曲线而被跳过，%1</translation>
    </message>
    <message>
        <source>only a curve saved as .tres can be read</source>
        <translation>只能读取保存为 .tres 的曲线</translation>
    </message>
    <message>
        <source>no folder above the scene has a project.godot; import the scene from its project</source>
        <translation>场景的上级文件夹中都没有 project.godot；请从其项目中导入场景</translation>
    </message>
    <message>
        <source>it is outside the Godot project</source>
        <translation>它在 Godot 项目之外</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>the scene&apos;s curves are past the limit of %1 MiB</source>
        <translation>场景的曲线超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; may be misplaced, as %3</source>
        <translation>%1：“%2”的位置可能不对，因为%3</translation>
    </message>
    <message>
        <source>there are no paths; no Path2D in this scene has a curve, and the scenes that it instances are not read</source>
        <translation>没有路径；此场景中的 Path2D 都没有曲线，而它实例化的场景不会被读取</translation>
    </message>
    <message>
        <source>%1 more paths are skipped or may be misplaced</source>
        <translation>另有 %1 条路径被跳过或位置可能不对</translation>
    </message>
    <message>
        <source>there is no path; the curve needs two points</source>
        <translation>没有路径；曲线至少需要两个点</translation>
    </message>
    <message>
        <source>nodes are nested past the limit of %1</source>
        <translation>节点嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>a node above it is in another scene, which is not read</source>
        <translation>它的某个上级节点在另一个场景中，而该场景不会被读取</translation>
    </message>
    <message>
        <source>a Control above it is placed by anchors or a container</source>
        <translation>它的某个上级 Control 由锚点或容器定位</translation>
    </message>
    <message>
        <source>expected %1, not &quot;%2&quot;</source>
        <translation>应为%1，而不是“%2”</translation>
    </message>
    <message>
        <source>more than the limit of %1 nodes and resources</source>
        <translation>节点和资源超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>a bracket is never closed</source>
        <translation>括号没有闭合</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1</source>
        <translation>值的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>缺少一个值</translation>
    </message>
    <message>
        <source>more than the limit of %1 properties</source>
        <translation>属性超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>this is a merge conflict; resolve it first</source>
        <translation>这是合并冲突；请先解决</translation>
    </message>
    <message>
        <source>expected a name, &quot;=&quot; and a value</source>
        <translation>应为名称、“=”和值</translation>
    </message>
    <message>
        <source>pairs of numbers</source>
        <translation>成对的数字</translation>
    </message>
    <message>
        <source>this is not a Godot scene or resource in text form; save it as .tscn or .tres</source>
        <translation>这不是文本形式的 Godot 场景或资源；请另存为 .tscn 或 .tres</translation>
    </message>
    <message>
        <source>this is from Godot 2; save it again with Godot 3 or 4</source>
        <translation>此文件来自 Godot 2；请用 Godot 3 或 4 重新保存</translation>
    </message>
    <message>
        <source>more than the limit of %1 nodes in a file</source>
        <translation>一个文件中的节点超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>some names could not be read; save the file as UTF-8</source>
        <translation>部分名称无法读取；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>expected a list, not %1</source>
        <translation>应为列表，而不是 %1</translation>
    </message>
    <message>
        <source>this is not valid %1: %2</source>
        <translation>这不是有效的 %1：%2</translation>
    </message>
    <message>
        <source>elements are nested past the limit of %1</source>
        <translation>元素嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>The border around all of a sheet&apos;s cells.</source>
        <translation>精灵表所有格子外围的边框。</translation>
    </message>
    <message>
        <source>The gap between a sheet&apos;s cells.</source>
        <translation>精灵表格子之间的间隔。</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Plays one tag of an Aseprite export, in the tag&apos;s direction.</source>
        <translation>按标签的方向播放 Aseprite 导出文件中的一个标签。</translation>
    </message>
    <message>
        <source>the points span only %1 px; if they are fractions of the screen, or in another unit, convert them to pixels</source>
        <translation>这些点只跨越 %1 px；如果它们是屏幕比例或其他单位，请换算成像素</translation>
    </message>
    <message>
        <source>%1: points without an x and a y were skipped, %2 in all</source>
        <translation>%1：已跳过缺少 x 和 y 的点，共 %2 个</translation>
    </message>
    <message>
        <source>the first column was read as x, but rises like a time or a frame&apos;s number; if it is one, add a header such as t,x,y</source>
        <translation>第一列被读作 x，但它像时间或帧号一样递增；如果确实如此，请加上 t,x,y 这样的表头</translation>
    </message>
    <message>
        <source>the last part of &quot;%1&quot; was read as a fraction of a second; if it counts frames, convert the times to seconds</source>
        <translation>“%1”的最后一部分被读作秒的小数；如果它表示帧数，请把时间换算成秒</translation>
    </message>
    <message>
        <source>%1: some names or units could not be read; save the file as UTF-8</source>
        <translation>%1：部分名称或单位无法读取；请将文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1: this row was read as a point; if it numbers the columns, name them x and y instead</source>
        <translation>%1：此行被读作一个点；如果它是列的编号，请改为 x 和 y</translation>
    </message>
    <message>
        <source>%1: the text under the table was skipped</source>
        <translation>%1：已跳过表格下方的文字</translation>
    </message>
    <message>
        <source>%1: a table with other columns was skipped, as are any like it</source>
        <translation>%1：已跳过列不相同的表格，同类表格也一样</translation>
    </message>
    <message>
        <source>a new track may start here, but the points were joined; to part them, give each point the &quot;id&quot; of its track</source>
        <translation>这里可能是新轨迹的开始，但各点已被连在一起；要分开它们，请为每个点加上所属轨迹的“id”</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>第 %1 个点</translation>
    </message>
    <message>
        <source>%1 more clips</source>
        <translation>另外 %1 个片段</translation>
    </message>
    <message>
        <source>its sprites or settings</source>
        <translation>其精灵或设置</translation>
    </message>
    <message>
        <source>all that it holds</source>
        <translation>其全部内容</translation>
    </message>
    <message>
        <source>%1: replacing it loses %2, so the old file is kept as %3</source>
        <translation>%1：替换它会丢失%2，因此旧文件保留为 %3</translation>
    </message>
    <message>
        <source>the output would overwrite the art of the sprite &quot;%1&quot;</source>
        <translation>输出会覆盖精灵“%1”的图像</translation>
    </message>
    <message>
        <source>the output would overwrite the backdrop</source>
        <translation>输出会覆盖背景图</translation>
    </message>
    <message>
        <source>the output would become a frame of the sprite &quot;%1&quot;</source>
        <translation>输出会成为精灵“%1”的一帧</translation>
    </message>
    <message>
        <source>the output would overwrite a project</source>
        <translation>输出会覆盖一个项目</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot;</source>
        <translation>字段“%1”</translation>
    </message>
    <message>
        <source>perhaps other fields</source>
        <translation>可能还有其他字段</translation>
    </message>
    <message>
        <source>its comments</source>
        <translation>其中的注释</translation>
    </message>
    <message>
        <source>&quot;rotated&quot; must be true or false, not %1</source>
        <translation>“rotated”必须是 true 或 false，而不是 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is past the limit of %2 items</source>
        <translation>“%1”超过了 %2 项的上限</translation>
    </message>
    <message>
        <source>it was written for an image of %1 x %2, but &quot;%5&quot; is %3 x %4; export both again</source>
        <translation>它是为 %1 x %2 的图像写的，但“%5”是 %3 x %4；请重新导出两者</translation>
    </message>
    <message>
        <source>it names the image &quot;%1&quot;, so &quot;%2&quot; beside it is not used</source>
        <translation>它指定了图像“%1”，因此没有使用旁边的“%2”</translation>
    </message>
    <message>
        <source>the frames look like separate layers, and play in turn; to see them together, export without Split Layers</source>
        <translation>这些帧像是分开的图层，会依次播放；要同时显示，请在导出时关闭 Split Layers</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is drawn as normal, not as &quot;%2&quot;; export without Split Layers</source>
        <translation>图层“%1”按正常模式而不是“%2”绘制；请在导出时关闭 Split Layers</translation>
    </message>
    <message>
        <source>&quot;from&quot; and &quot;to&quot; must be frames from 0 to %1, in that order</source>
        <translation>“from”和“to”必须是 0 到 %1 之间的帧，且按此顺序</translation>
    </message>
    <message>
        <source>there is no tag &quot;%1&quot;, nor any other; in Aseprite, export with Tags ticked</source>
        <translation>没有标签“%1”，也没有其他标签；请在 Aseprite 中勾选 Tags 后导出</translation>
    </message>
    <message>
        <source>there is no tag &quot;%1&quot;; the tags are %2</source>
        <translation>没有标签“%1”；现有标签为 %2</translation>
    </message>
    <message>
        <source>tag &quot;%1&quot;</source>
        <translation>标签“%1”</translation>
    </message>
    <message>
        <source>cells of %1 x %2 leave out some art at the edge; check the columns, rows, margin and spacing</source>
        <translation>%1 x %2 的格子漏掉了边缘的部分图像；请检查列数、行数、边距和间距</translation>
    </message>
    <message>
        <source>an image of %1 x %2 has no room for %3 x %4 cells with this margin and spacing</source>
        <translation>%1 x %2 的图像在此边距和间距下放不下 %3 x %4 个格子</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; is not used, as only an Aseprite export has tags</source>
        <translation>没有使用标签“%1”，因为只有 Aseprite 导出文件才有标签</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>Aseprite&apos;s own files cannot be read; use File &gt; Export Sprite Sheet there, with JSON Data, and choose the JSON file</source>
        <translation>无法读取 Aseprite 自己的文件；请在其中使用 File &gt; Export Sprite Sheet 并勾选 JSON Data，然后选择该 JSON 文件</translation>
    </message>
    <message>
        <source>%1 files cannot be read; save it as PNG</source>
        <translation>无法读取 %1 文件；请另存为 PNG</translation>
    </message>
    <message>
        <source>%1 files need Qt&apos;s image format plugins; install them, or save it as PNG</source>
        <translation>%1 文件需要 Qt 的图像格式插件；请安装插件，或另存为 PNG</translation>
    </message>
    <message>
        <source>only TGA 2.0 files in true colour with no compression can be read; save it as PNG</source>
        <translation>只能读取未压缩的真彩色 TGA 2.0 文件；请另存为 PNG</translation>
    </message>
    <message>
        <source>the %1 file is damaged, or of a kind that cannot be read; save it as PNG</source>
        <translation>该 %1 文件已损坏，或属于无法读取的类型；请另存为 PNG</translation>
    </message>
    <message>
        <source>the GIF is damaged after frame %1, and the rest is left out</source>
        <translation>GIF 在第 %1 帧之后损坏，其余部分已略去</translation>
    </message>
    <message>
        <source>only the first frame of an animated PNG (APNG) is shown; save it as a sheet, numbered frames, a GIF or a WebP file</source>
        <translation>动态 PNG（APNG）只显示第一帧；请另存为精灵表、编号的帧、GIF 或 WebP 文件</translation>
    </message>
    <message>
        <source>a transform that is invalid, in 3D or calculated is ignored</source>
        <translation>无效的、3D 的或需要计算的变换已被忽略</translation>
    </message>
    <message>
        <source>a length that is invalid or calculated is read as 0</source>
        <translation>无效的或需要计算的长度被读作 0</translation>
    </message>
    <message>
        <source>more than the limit of %1 style rules</source>
        <translation>样式规则超过了 %1 条的上限</translation>
    </message>
    <message>
        <source>%1: the style rule &quot;%2&quot; is ignored, as are any like it; shapes may be misplaced</source>
        <translation>%1：样式规则“%2”已被忽略，同类规则也一样；图形的位置可能不对</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; runs round the whole page, so it may be a background rather than a route</source>
        <translation>片段“%1”环绕整个页面，可能是背景而不是路线</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; was read as orthogonal</source>
        <translation>朝向“%1”被当作正交读取</translation>
    </message>
    <message>
        <source>an isometric map needs a tilewidth and a tileheight</source>
        <translation>等距地图需要 tilewidth 和 tileheight</translation>
    </message>
    <message>
        <source>objects that take their shape from a template are skipped; detach them in Tiled</source>
        <translation>形状来自模板的对象已被跳过；请在 Tiled 中分离它们</translation>
    </message>
    <message>
        <source>there are no paths; %1</source>
        <translation>没有路径；%1</translation>
    </message>
    <message>
        <source>there are no paths; the map has no polyline, polygon or ellipse</source>
        <translation>没有路径；地图中没有折线、多边形或椭圆</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no &quot;layers&quot;</source>
        <translation>这不是 Tiled 地图：它没有“layers”</translation>
    </message>
    <message>
        <source>this is not a Tiled map: the first element should be &lt;map&gt;</source>
        <translation>这不是 Tiled 地图：第一个元素应为 &lt;map&gt;</translation>
    </message>
    <message>
        <source>a point needs an x and a y, as in 1,2</source>
        <translation>一个点需要 x 和 y，例如 1,2</translation>
    </message>
    <message>
        <source>it is nested too deep, or in itself</source>
        <translation>它嵌套过深，或包含了自身</translation>
    </message>
    <message>
        <source>Duplicate actor</source>
        <translation>创建角色副本</translation>
    </message>
    <message>
        <source>Mirror actor</source>
        <translation>镜像角色</translation>
    </message>
    <message>
        <source>encounter</source>
        <translation>encounter</translation>
    </message>
    <message>
        <source>New encounter</source>
        <translation>新建战斗</translation>
    </message>
    <message>
        <source>Add actor</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Draw an actor</source>
        <translation>绘制角色</translation>
    </message>
    <message>
        <source>Change what it fires</source>
        <translation>更改发射内容</translation>
    </message>
    <message>
        <source>Move in the list</source>
        <translation>在列表中移动</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Take out of folder</source>
        <translation>移出文件夹</translation>
    </message>
    <message>
        <source>Rename folder</source>
        <translation>重命名文件夹</translation>
    </message>
    <message>
        <source>Flip across the stage</source>
        <translation>沿舞台左右翻转</translation>
    </message>
    <message>
        <source>This pattern needs another path, so it fires &quot;%1&quot;, a copy of &quot;%2&quot;.</source>
        <translation>此弹幕需要另一种路径，因此改为发射“%1”，即“%2”的副本。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now flies straight on, at the same speed however far the target is.</source>
        <translation>“%1”现在会继续直飞，无论目标多远，速度都相同。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; got the white sprite &quot;%2&quot;, so that its colours show.</source>
        <translation>“%1”已换用白色精灵“%2”，以便显出颜色。</translation>
    </message>
    <message>
        <source>Draw the pattern</source>
        <translation>绘制弹幕</translation>
    </message>
    <message>
        <source>Draw the shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>Add ramp</source>
        <translation>添加渐变</translation>
    </message>
    <message>
        <source>Change ramp</source>
        <translation>更改渐变</translation>
    </message>
    <message>
        <source>Add steering</source>
        <translation>添加制导</translation>
    </message>
    <message>
        <source>Dive at the target</source>
        <translation>冲向目标</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now varies reach in place of speed, so that its shots stop apart.</source>
        <translation>“%1”现在改变的是射程而非速度，使各发停在不同位置。</translation>
    </message>
    <message>
        <source>Add flame</source>
        <translation>添加尾焰</translation>
    </message>
    <message>
        <source>Fit hit radius</source>
        <translation>适配判定半径</translation>
    </message>
    <message>
        <source>Explode on a hit</source>
        <translation>命中时爆炸</translation>
    </message>
    <message>
        <source>Add game data</source>
        <translation>添加游戏数据</translation>
    </message>
    <message>
        <source>Make a beam</source>
        <translation>设为光束</translation>
    </message>
    <message>
        <source>Add trail</source>
        <translation>添加拖尾</translation>
    </message>
    <message>
        <source>Remove trail</source>
        <translation>移除拖尾</translation>
    </message>
    <message>
        <source>Add impact</source>
        <translation>添加命中特效</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>更改颜色</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Wizard and skeleton</source>
        <translation>法师和骷髅</translation>
    </message>
    <message>
        <source>Enemy and hero&apos;s ship</source>
        <translation>敌机和自机</translation>
    </message>
    <message>
        <source>Change staging</source>
        <translation>更改布景</translation>
    </message>
    <message>
        <source>Add variant</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Copy variant</source>
        <translation>复制变体</translation>
    </message>
    <message>
        <source>Rename variant</source>
        <translation>重命名变体</translation>
    </message>
    <message>
        <source>Delete variant</source>
        <translation>删除变体</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>制导</translation>
    </message>
    <message>
        <source>Remove steering</source>
        <translation>移除制导</translation>
    </message>
    <message>
        <source>Gives up</source>
        <translation>中途放弃</translation>
    </message>
    <message>
        <source>After a while it stops steering, and flies straight on.</source>
        <translation>一段时间后停止制导，继续直飞。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A new explosion</source>
        <translation>新建爆炸</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中判定</translation>
    </message>
    <message>
        <source>Remove hits</source>
        <translation>移除命中判定</translation>
    </message>
    <message>
        <source>Fit to the sprite</source>
        <translation>适配精灵</translation>
    </message>
    <message>
        <source>Data name</source>
        <translation>数据名</translation>
    </message>
    <message>
        <source>What the game looks it up by.</source>
        <translation>游戏用来查找它的名字。</translation>
    </message>
    <message>
        <source>Data value</source>
        <translation>数据值</translation>
    </message>
    <message>
        <source>A number, true, false or a text. In quotes, anything is a text.</source>
        <translation>数字、true、false 或文本。加上引号的内容一律视为文本。</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>移除此值</translation>
    </message>
    <message>
        <source>Remove game data</source>
        <translation>移除游戏数据</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>游戏数据</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Tints the sprite and its trail.</source>
        <translation>为精灵及其拖尾着色。</translation>
    </message>
    <message>
        <source>Until off stage</source>
        <translation>直到离开舞台</translation>
    </message>
    <message>
        <source>It lives until it leaves the stage, rather than for a set time.</source>
        <translation>它会一直存在到离开舞台，而不是只存在固定的时间。</translation>
    </message>
    <message>
        <source>Aim point</source>
        <translation>瞄准点</translation>
    </message>
    <message>
        <source>Where the player stands. It is the same for every clip.</source>
        <translation>玩家所在的位置。对所有片段都相同。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Actor</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Open Its Clip</source>
        <translation>打开其片段</translation>
    </message>
    <message>
        <source>Its route, speed and sprite are set there</source>
        <translation>其路线、速度和精灵在那里设置</translation>
    </message>
    <message>
        <source>What its clip fires at the target. Every actor of that clip does so.</source>
        <translation>其片段朝目标发射的内容。使用该片段的所有角色都会如此发射。</translation>
    </message>
    <message>
        <source>New: Single shot</source>
        <translation>新建：单发</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Add an actor</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>Plays a clip after the others. Clips can also be dragged onto the timeline or the stage.</source>
        <translation>在其他片段之后播放一个片段。也可以把片段拖到时间轴或舞台上。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>It starts again after its duration, as a phase that goes on until it is ended.</source>
        <translation>时长结束后重新开始，如同一个持续到被终止为止的阶段。</translation>
    </message>
    <message>
        <source>A storyboard has one body, which waits in sight while the first steps fire. In an encounter, each clip enters at its own time.</source>
        <translation>故事板只有一个弹体，前面的步骤发射时，它会在画面中等待。而在战斗中，每个片段按各自的时刻入场。</translation>
    </message>
    <message>
        <source>Make an Encounter of It</source>
        <translation>将其转为战斗</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>俯视角</translation>
    </message>
    <message>
        <source>For a top-down or 2.5D game: it rises up the screen over its shadow, whichever way it is thrown.</source>
        <translation>用于俯视角或 2.5D 游戏：无论朝哪个方向抛出，它都在影子上方朝屏幕上方升起。</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>弹跳次数</translation>
    </message>
    <message>
        <source>How often it bounces on its way to the target.</source>
        <translation>飞向目标途中弹跳几次。</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>How much of its upward speed it keeps. At 50 %, each hop is a quarter as high.</source>
        <translation>保留多少向上的速度。为 50 % 时，每次弹跳的高度是上一次的四分之一。</translation>
    </message>
    <message>
        <source>Lay a floor to see the shadow</source>
        <translation>铺上地面以看清影子</translation>
    </message>
    <message>
        <source>%1 clips, edited together</source>
        <translation>正在同时编辑 %1 个片段</translation>
    </message>
    <message>
        <source>A value that you set belongs to this variant alone. Adding, removing and reshaping are for all of them.</source>
        <translation>所设的值只属于此变体。添加、移除和修改形状则作用于所有变体。</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Takes back all that this variant changes here</source>
        <translation>撤回此变体在这里的所有更改</translation>
    </message>
    <message>
        <source>Reset clip</source>
        <translation>重置片段</translation>
    </message>
    <message>
        <source>These are the same in every variant</source>
        <translation>这些在所有变体中都相同</translation>
    </message>
    <message>
        <source>%1: no changes here</source>
        <translation>%1：此处无更改</translation>
    </message>
    <message>
        <source>%1: 1 change here</source>
        <translation>%1：此处有 1 项更改</translation>
    </message>
    <message>
        <source>%1: %2 changes here</source>
        <translation>%1：此处有 %2 项更改</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A trail, a beam, steering, hits, a ramp and more</source>
        <translation>拖尾、光束、制导、命中判定、渐变等</translation>
    </message>
    <message>
        <source>The same moment as a time. It moves when the duration changes, except in an encounter.</source>
        <translation>以时间表示的同一时刻。它会随时长的改变而移动，但在战斗中除外。</translation>
    </message>
    <message>
        <source>What it launches</source>
        <translation>它发射的内容</translation>
    </message>
    <message>
        <source>Height key</source>
        <translation>高度关键帧</translation>
    </message>
    <message>
        <source>How far above the ground it is: straight up the screen, however it is aimed.</source>
        <translation>离地面多高：无论如何瞄准，都朝屏幕正上方。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Recolours all of it.</source>
        <translation>整体更换颜色。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫射角</translation>
    </message>
    <message>
        <source>How far it turns, half on each side of its aim. Below 0 it turns anticlockwise.</source>
        <translation>转过多大角度，瞄准方向两侧各占一半。小于 0 时逆时针转动。</translation>
    </message>
    <message>
        <source>Retime the beam</source>
        <translation>调整光束时间</translation>
    </message>
    <message>
        <source>Warns for</source>
        <translation>预警时长</translation>
    </message>
    <message>
        <source>How long it is a thin, harmless line.</source>
        <translation>它作为无伤害细线持续多久。</translation>
    </message>
    <message>
        <source>Fires for</source>
        <translation>发射时长</translation>
    </message>
    <message>
        <source>How long it lasts after the warning.</source>
        <translation>预警结束后持续多久。</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Remove beam</source>
        <translation>移除光束</translation>
    </message>
    <message>
        <source>Head colour</source>
        <translation>头部颜色</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>末速度</translation>
    </message>
    <message>
        <source>The volley has only one layer. Give it more below.</source>
        <translation>此齐射只有一层。请在下方增加层数。</translation>
    </message>
    <message>
        <source>The volley has only one wave. Give it more below.</source>
        <translation>此齐射只有一波。请在下方增加波数。</translation>
    </message>
    <message>
        <source>The volley has no gap. Give it one below.</source>
        <translation>此齐射没有缺口。请在下方设置缺口。</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Remove ramp</source>
        <translation>移除渐变</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays as drawn when it is aimed, so Spread cannot turn it. Select it, and change When aimed.</source>
        <translation>“%1”在瞄准时保持原样，因此散布角无法转动它。请选中它并更改“瞄准时”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is straight, so it has no curve to bend or mirror.</source>
        <translation>“%1”是直线，没有可弯曲或镜像的曲线。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stops as far out at any speed. Vary Reach to make its shots stop apart.</source>
        <translation>“%1”无论速度如何都停在同样远处。改变“射程”可使各发停在不同位置。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shows the orange dart, which dulls a tint. Give it a white sprite.</source>
        <translation>“%1”显示为橙色飞镖，会使着色发暗。请为它设置白色精灵。</translation>
    </message>
    <message>
        <source>Whole volley</source>
        <translation>整个齐射</translation>
    </message>
    <message>
        <source>Lifetime ends</source>
        <translation>寿命结束</translation>
    </message>
    <message>
        <source>Move actor</source>
        <translation>移动角色</translation>
    </message>
    <message>
        <source>Click to mirror it to the other side of the stage.</source>
        <translation>单击以将其镜像到舞台另一侧。</translation>
    </message>
    <message>
        <source>Drag to move where it enters. Double-click to open its clip.</source>
        <translation>拖动以移动入场位置。双击以打开其片段。</translation>
    </message>
    <message>
        <source>Drag the target. Click a bullet to edit its clip.</source>
        <translation>可拖动目标。单击子弹以编辑其片段。</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>更改高度</translation>
    </message>
    <message>
        <source>Change bounciness</source>
        <translation>更改弹性</translation>
    </message>
    <message>
        <source>Height %L1 px</source>
        <translation>高度 %L1 px</translation>
    </message>
    <message>
        <source>Drag up or down for its height at this key.</source>
        <translation>上下拖动以调整此关键帧处的高度。</translation>
    </message>
    <message>
        <source>Drag for the height of the throw.</source>
        <translation>拖动以调整抛掷高度。</translation>
    </message>
    <message>
        <source>Drag for the bounciness.</source>
        <translation>拖动以调整弹性。</translation>
    </message>
    <message>
        <source>%1 Alt: this key alone.</source>
        <translation>%1Alt：仅此关键帧。</translation>
    </message>
    <message>
        <source>Change sweep</source>
        <translation>更改扫射角</translation>
    </message>
    <message>
        <source>Drag to where the sweep ends. Across the aim, it turns the other way.</source>
        <translation>拖到扫射结束的位置。越过瞄准方向则反向转动。</translation>
    </message>
    <message>
        <source>Drag the target to where the player stands.</source>
        <translation>把目标拖到玩家所在的位置。</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Its opacity.</source>
        <translation>它的不透明度。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The selected clips differ:</source>
        <translation>所选片段的值不同：</translation>
    </message>
    <message>
        <source>Click to give them all %1.</source>
        <translation>单击以全部设为 %1。</translation>
    </message>
    <message>
        <source>Make them the same</source>
        <translation>设为相同</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>原版：%1</translation>
    </message>
    <message>
        <source>Click to go back to that.</source>
        <translation>单击以恢复为该值。</translation>
    </message>
    <message>
        <source>Put in a New &amp;Folder</source>
        <translation>放入新文件夹</translation>
    </message>
    <message>
        <source>Take &amp;Out of the Folder</source>
        <translation>移出文件夹</translation>
    </message>
    <message>
        <source>A wave or a whole fight: draw its enemies, or drag clips in</source>
        <translation>一波敌人或整场战斗：绘制敌人，或把片段拖进来</translation>
    </message>
    <message>
        <source>Encounter of the Selected Clips</source>
        <translation>用所选片段创建战斗</translation>
    </message>
    <message>
        <source>They enter one after another. Encounters become its phases</source>
        <translation>它们依次入场。其中的战斗会成为各个阶段</translation>
    </message>
    <message>
        <source>&amp;Mirror the Actor</source>
        <translation>镜像角色</translation>
    </message>
    <message>
        <source>&amp;Open the Actor&apos;s Clip</source>
        <translation>打开角色的片段</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Select With All That It Uses</source>
        <translation>连同其使用的全部内容一起选择</translation>
    </message>
    <message>
        <source>&amp;Pin the Clip</source>
        <translation>固定片段</translation>
    </message>
    <message>
        <source>Keep this clip playing while you select and change what is inside it</source>
        <translation>选择和修改其内部内容时，保持播放此片段</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Play a second clip on the same clock, pale and ringed</source>
        <translation>同步播放另一个片段，以淡色加圆圈显示</translation>
    </message>
    <message>
        <source>Loop &amp;From Here</source>
        <translation>从此处开始循环</translation>
    </message>
    <message>
        <source>Loop &amp;To Here</source>
        <translation>循环到此处</translation>
    </message>
    <message>
        <source>Clear the Loop &amp;Range</source>
        <translation>清除循环范围</translation>
    </message>
    <message>
        <source>the caster</source>
        <translation>发射者</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1   (comes with %2)</source>
        <translation>%1   （随 %2 导入）</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 of %2 chosen. A clip brings the clips and sprites that it needs.</source>
        <translation>已选 %1 个，共 %2 个。片段会带上它所需的片段和精灵。</translation>
    </message>
    <message>
        <source>Which clips?</source>
        <translation>导入哪些片段？</translation>
    </message>
    <message>
        <source>Flip &amp;Across the Stage</source>
        <translation>沿舞台左右翻转</translation>
    </message>
    <message>
        <source>Flip &amp;Down the Stage</source>
        <translation>沿舞台上下翻转</translation>
    </message>
    <message>
        <source>A volley of the selected clip</source>
        <translation>用所选片段创建齐射</translation>
    </message>
    <message>
        <source>Draw or select a shot to make a volley of it</source>
        <translation>绘制或选择一条弹道，用它创建齐射</translation>
    </message>
    <message>
        <source>Draw a heart or a star, and a burst flies out in that shape</source>
        <translation>画一个心形或星形，子弹就会按该形状散开</translation>
    </message>
    <message>
        <source>A trail behind it</source>
        <translation>身后的拖尾</translation>
    </message>
    <message>
        <source>A beam from the caster to the target</source>
        <translation>从发射者到目标的光束</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>命中特效</translation>
    </message>
    <message>
        <source>A flash in its colour, where it lands or hits</source>
        <translation>在落地或命中处发出同色闪光</translation>
    </message>
    <message>
        <source>It turns towards the target as it flies</source>
        <translation>飞行时转向目标</translation>
    </message>
    <message>
        <source>Brake, Wait and Dive</source>
        <translation>刹停、等待再冲刺</translation>
    </message>
    <message>
        <source>It stops at the end of its path, then dives at the target</source>
        <translation>在路径末端停下，然后冲向目标</translation>
    </message>
    <message>
        <source>Flame Behind It</source>
        <translation>尾焰</translation>
    </message>
    <message>
        <source>A flame that turns with it</source>
        <translation>随它一起转向的火焰</translation>
    </message>
    <message>
        <source>Its hit radius, and what a hit launches</source>
        <translation>它的判定半径，以及命中时发射的内容</translation>
    </message>
    <message>
        <source>Game Data</source>
        <translation>游戏数据</translation>
    </message>
    <message>
        <source>The game&apos;s own values, such as damage</source>
        <translation>游戏自己的数值，如伤害</translation>
    </message>
    <message>
        <source>Drawn Shape</source>
        <translation>手绘形状</translation>
    </message>
    <message>
        <source>The next stroke is the volley&apos;s shape</source>
        <translation>下一笔将成为齐射的形状</translation>
    </message>
    <message>
        <source>A ramp that varies</source>
        <translation>用渐变改变以下属性</translation>
    </message>
    <message>
        <source>What the caster and the target wear, here and in pictures.</source>
        <translation>发射者和目标的外观，用于此处和图片中。</translation>
    </message>
    <message>
        <source>Stone &amp;Floor</source>
        <translation>石板地面</translation>
    </message>
    <message>
        <source>A backdrop on which shadows show</source>
        <translation>能显出影子的背景图</translation>
    </message>
    <message>
        <source>Your Own Sprites and Backdrop</source>
        <translation>自定义精灵和背景图</translation>
    </message>
    <message>
        <source>only a clip that flies straight on, repeats onwards or steers can leave the stage</source>
        <translation>只有继续直飞、接续重复或带制导的片段才能离开舞台</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a trajectory with a path</source>
        <translation>“%1”不是带路径的轨迹</translation>
    </message>
    <message>
        <source>with the volleys in it, it fires more than the limit of %1 bodies at once</source>
        <translation>算上其中的齐射，它同时发射的弹体超出了 %1 个的上限</translation>
    </message>
    <message>
        <source>%1-dive</source>
        <translation>%1-dive</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>enemy</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>%1-sweep</source>
        <translation>%1-sweep</translation>
    </message>
    <message>
        <source>Only a drawn path can be a beam.</source>
        <translation>只有绘制的路径才能成为光束。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impact</translation>
    </message>
    <message>
        <source>A ribbon of light, for a magic missile</source>
        <translation>一条光带，适用于魔法飞弹</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>A wide tail of twisting fire</source>
        <translation>宽大而翻卷的火焰尾迹</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>A grey plume that spreads and thins</source>
        <translation>逐渐扩散变淡的灰色烟柱</translation>
    </message>
    <message>
        <source>Tracer</source>
        <translation>曳光</translation>
    </message>
    <message>
        <source>A short, thin streak in place of the sprite</source>
        <translation>用短而细的光痕代替精灵</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>刀光</translation>
    </message>
    <message>
        <source>A blade&apos;s arc in place of the sprite, tapering to a point</source>
        <translation>用逐渐收尖的刀弧代替精灵</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光</translation>
    </message>
    <message>
        <source>A harmless warning line, then a beam that hits all along it</source>
        <translation>先是无伤害的预警线，再是全段都有判定的光束</translation>
    </message>
    <message>
        <source>Sweeping laser</source>
        <translation>扫射激光</translation>
    </message>
    <message>
        <source>A warning line, then a laser that turns about the caster</source>
        <translation>先是预警线，再是绕发射者转动的激光</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Bolts that flicker between the caster and the target</source>
        <translation>在发射者和目标之间闪烁的电弧</translation>
    </message>
    <message>
        <source>Life drain</source>
        <translation>生命汲取</translation>
    </message>
    <message>
        <source>A braid with motes that flow back to the caster</source>
        <translation>交织的光束，光点流回发射者</translation>
    </message>
    <message>
        <source>Healing braid</source>
        <translation>治疗链</translation>
    </message>
    <message>
        <source>A braid with motes that flow to the target</source>
        <translation>交织的光束，光点流向目标</translation>
    </message>
    <message>
        <source>a project cannot have more than the limit of %1 variants</source>
        <translation>一个项目的变体不能超过 %1 个的上限</translation>
    </message>
    <message>
        <source>%1-curved</source>
        <translation>%1-curved</translation>
    </message>
    <message>
        <source>%1-meteor</source>
        <translation>%1-meteor</translation>
    </message>
    <message>
        <source>burst</source>
        <translation>burst</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>shape</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>bullet</translation>
    </message>
    <message>
        <source>A few shots at once, spread about the aim</source>
        <translation>同时发射数发，围绕瞄准方向散开</translation>
    </message>
    <message>
        <source>Shots in every direction</source>
        <translation>向四面八方发射</translation>
    </message>
    <message>
        <source>Arms that turn for ever, the same wherever the target goes</source>
        <translation>不停旋转的旋臂，不受目标位置影响</translation>
    </message>
    <message>
        <source>Shots side by side</source>
        <translation>并排发射</translation>
    </message>
    <message>
        <source>Curved shots that cross, and meet on the target</source>
        <translation>相互交叉并汇聚于目标的曲线弹</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Three rings at once, each with its own speed and colour</source>
        <translation>同时发射三圈，速度和颜色各不相同</translation>
    </message>
    <message>
        <source>Overtaking stream</source>
        <translation>变速连射</translation>
    </message>
    <message>
        <source>Aimed once, and each wave is faster than the one before</source>
        <translation>只瞄准一次，每一波都比前一波快</translation>
    </message>
    <message>
        <source>Swaying fan</source>
        <translation>摇摆扇形</translation>
    </message>
    <message>
        <source>A fan that sweeps from side to side about the target</source>
        <translation>围绕目标左右扫动的扇形</translation>
    </message>
    <message>
        <source>Ring with a gap</source>
        <translation>缺口环形</translation>
    </message>
    <message>
        <source>A dense ring, open in the direction that its shot was drawn</source>
        <translation>密集的环形，在弹道绘制的方向上留有缺口</translation>
    </message>
    <message>
        <source>Wandering gap</source>
        <translation>游走缺口</translation>
    </message>
    <message>
        <source>Wall after wall, with a gap that moves to and fro</source>
        <translation>一道接一道的弹墙，缺口来回移动</translation>
    </message>
    <message>
        <source>Shotgun</source>
        <translation>霰弹</translation>
    </message>
    <message>
        <source>A scatter at the target, at many speeds</source>
        <translation>以多种速度朝目标散射</translation>
    </message>
    <message>
        <source>Meteor rain</source>
        <translation>流星雨</translation>
    </message>
    <message>
        <source>Shots that fall from above the stage, and land all round the target</source>
        <translation>从舞台上方落下，散落在目标周围</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>制导</translation>
    </message>
    <message>
        <source>ending off the stage</source>
        <translation>离开舞台时结束</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>命中判定</translation>
    </message>
    <message>
        <source>the game&apos;s data</source>
        <translation>游戏数据</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>shadows</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>trails and beams</source>
        <translation>拖尾和光束</translation>
    </message>
    <message>
        <source>Hit radius</source>
        <translation>判定半径</translation>
    </message>
    <message>
        <source>How near it must come to hit, times its size. 0 never hits.</source>
        <translation>距离多近才算命中，会乘以其大小。0 表示永不命中。</translation>
    </message>
    <message>
        <source>Harmless until</source>
        <translation>判定开始时刻</translation>
    </message>
    <message>
        <source>It hits nothing before this time.</source>
        <translation>在此时刻之前不会命中任何东西。</translation>
    </message>
    <message>
        <source>A hit launches</source>
        <translation>命中时发射</translation>
    </message>
    <message>
        <source>The clip that plays where it hits something.</source>
        <translation>在命中处播放的片段。</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>影子</translation>
    </message>
    <message>
        <source>A soft shadow on the ground below it, which shrinks with its height.</source>
        <translation>它下方地面上的柔和影子，随高度增加而缩小。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Where the editor lists it.</source>
        <translation>它在编辑器列表中的位置。</translation>
    </message>
    <message>
        <source>Turns by</source>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>How fast it can turn towards the target.</source>
        <translation>它转向目标的最快速度。</translation>
    </message>
    <message>
        <source>Steers from</source>
        <translation>制导开始</translation>
    </message>
    <message>
        <source>Until this time it follows its path.</source>
        <translation>在此时刻之前沿路径飞行。</translation>
    </message>
    <message>
        <source>Steers until</source>
        <translation>制导结束</translation>
    </message>
    <message>
        <source>From this time it flies straight on. By default it never stops steering.</source>
        <translation>从此时刻起继续直飞。默认永不停止制导。</translation>
    </message>
    <message>
        <source>Starts from</source>
        <translation>起点基准</translation>
    </message>
    <message>
        <source>What the launch point is measured from. From the target, it can rain meteors.</source>
        <translation>发射点以何处为基准。以目标为基准可做出流星雨。</translation>
    </message>
    <message>
        <source>Its parent</source>
        <translation>父级</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Which way it is launched. Like its parent is at whatever that was fired at, and straight ahead is where that points.</source>
        <translation>朝哪个方向发射。“同父级”是朝向父级所瞄准的对象，“正前方”是父级所指的方向。</translation>
    </message>
    <message>
        <source>Fixed direction</source>
        <translation>固定方向</translation>
    </message>
    <message>
        <source>Like its parent</source>
        <translation>同父级</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>正前方</translation>
    </message>
    <message>
        <source>Turns with it</source>
        <translation>随之转动</translation>
    </message>
    <message>
        <source>Its place, path and angle turn as this body does.</source>
        <translation>其位置、路径和角度随此弹体一起转动。</translation>
    </message>
    <message>
        <source>Plays it faster or slower.</source>
        <translation>加快或放慢其播放。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Flies the same shape farther, in the same time.</source>
        <translation>在相同时间内以相同形状飞得更远。</translation>
    </message>
    <message>
        <source>Multiplies its own size.</source>
        <translation>与其自身大小相乘。</translation>
    </message>
    <message>
        <source>Multiplies its own colour.</source>
        <translation>与其自身颜色相乘。</translation>
    </message>
    <message>
        <source>It also takes the speed, size and tint that this body was launched with.</source>
        <translation>它还会继承此弹体被发射时的速度、大小和着色。</translation>
    </message>
    <message>
        <source>How long it lasts. By default, until its last actor is over.</source>
        <translation>持续多久。默认到最后一个角色结束为止。</translation>
    </message>
    <message>
        <source>What is played against the target.</source>
        <translation>针对目标播放的内容。</translation>
    </message>
    <message>
        <source>Enters at</source>
        <translation>入场时刻</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向偏移</translation>
    </message>
    <message>
        <source>Moves it to the right of where it was drawn.</source>
        <translation>从绘制的位置向右移动。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵向偏移</translation>
    </message>
    <message>
        <source>Moves it down from where it was drawn.</source>
        <translation>从绘制的位置向下移动。</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Flips it, and all that it fires, to the other side of the stage.</source>
        <translation>将它及其发射的一切翻转到舞台另一侧。</translation>
    </message>
    <message>
        <source>How many follow each other on the same route.</source>
        <translation>沿同一路线鱼贯而行的数量。</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time from each to the next.</source>
        <translation>前后两个之间的时间间隔。</translation>
    </message>
    <message>
        <source>Plays it, and what it fires, faster or slower.</source>
        <translation>加快或放慢它及其发射内容的播放。</translation>
    </message>
    <message>
        <source>Ends after</source>
        <translation>存活时长</translation>
    </message>
    <message>
        <source>It is killed this long after it enters, and its shots fly on.</source>
        <translation>入场后经过这么久即被消灭，已射出的子弹继续飞行。</translation>
    </message>
    <message>
        <source>a volley cannot have more than the limit of %1 ramps</source>
        <translation>一个齐射的渐变不能超过 %1 个的上限</translation>
    </message>
    <message>
        <source>a clip cannot have more than the limit of %1 values</source>
        <translation>一个片段的值不能超过 %1 个的上限</translation>
    </message>
    <message>
        <source>a text cannot be longer than the limit of %1 characters</source>
        <translation>文本不能超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>the encounter &quot;%1&quot; cannot be in a storyboard or a blend; make it an actor of another encounter</source>
        <translation>战斗“%1”不能放在故事板或混合中；请将它设为另一场战斗的角色</translation>
    </message>
    <message>
        <source>What the caster looks like, in the preview and in pictures.</source>
        <translation>发射者在预览和图片中的外观。</translation>
    </message>
    <message>
        <source>What the target looks like, in the preview and in pictures.</source>
        <translation>目标在预览和图片中的外观。</translation>
    </message>
    <message>
        <source>Where the hero starts. By default, halfway across the stage.</source>
        <translation>自机的起始位置。默认在舞台横向的正中。</translation>
    </message>
    <message>
        <source>Where the hero starts. By default, 0.85 of the way down the stage.</source>
        <translation>自机的起始位置。默认在舞台自上而下的 0.85 处。</translation>
    </message>
    <message>
        <source>How fast the hero can move.</source>
        <translation>自机的移动速度。</translation>
    </message>
    <message>
        <source>The circle that bullets must touch to hit the hero.</source>
        <translation>子弹必须碰到这个圆才算命中自机。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Exports this variant of the project.</source>
        <translation>导出项目的此变体。</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>变化属性</translation>
    </message>
    <message>
        <source>What is different about each.</source>
        <translation>彼此之间不同的属性。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Start radius</source>
        <translation>起始半径</translation>
    </message>
    <message>
        <source>Gap position</source>
        <translation>缺口位置</translation>
    </message>
    <message>
        <source>Forward offset</source>
        <translation>前向偏移</translation>
    </message>
    <message>
        <source>Side offset</source>
        <translation>侧向偏移</translation>
    </message>
    <message>
        <source>Over the</source>
        <translation>变化依据</translation>
    </message>
    <message>
        <source>What it runs through, from the first to the last.</source>
        <translation>按什么从第一个变化到最后一个。</translation>
    </message>
    <message>
        <source>The curve from the first to the last.</source>
        <translation>从第一个到最后一个的变化曲线。</translation>
    </message>
    <message>
        <source>Swings</source>
        <translation>往返次数</translation>
    </message>
    <message>
        <source>Goes there and back this many times.</source>
        <translation>来回变化这么多次。</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单程</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Each takes its own value between the two.</source>
        <translation>各自在两个值之间取值。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始值</translation>
    </message>
    <message>
        <source>The value for the first.</source>
        <translation>第一个的值。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束值</translation>
    </message>
    <message>
        <source>The value for the last.</source>
        <translation>最后一个的值。</translation>
    </message>
    <message>
        <source>How far back in time it reaches.</source>
        <translation>向后延伸多长时间。</translation>
    </message>
    <message>
        <source>Its width at the head, times the body&apos;s size.</source>
        <translation>头部的宽度，会乘以弹体的大小。</translation>
    </message>
    <message>
        <source>Tail width</source>
        <translation>尾部宽度</translation>
    </message>
    <message>
        <source>Its width at the tail, which for a beam is the caster.</source>
        <translation>尾部的宽度；光束的尾部即发射者一端。</translation>
    </message>
    <message>
        <source>Its colour at the head, times the body&apos;s tint and opacity.</source>
        <translation>头部的颜色，会乘以弹体的着色和不透明度。</translation>
    </message>
    <message>
        <source>Tail colour</source>
        <translation>尾部颜色</translation>
    </message>
    <message>
        <source>Its colour at the tail, which for a beam is the caster.</source>
        <translation>尾部的颜色；光束的尾部即发射者一端。</translation>
    </message>
    <message>
        <source>White core</source>
        <translation>白芯</translation>
    </message>
    <message>
        <source>The share of its width that is white hot.</source>
        <translation>白热部分占宽度的比例。</translation>
    </message>
    <message>
        <source>Sprite at the head</source>
        <translation>头部显示精灵</translation>
    </message>
    <message>
        <source>Without it, only the ribbon is drawn.</source>
        <translation>关闭后只绘制光带。</translation>
    </message>
    <message>
        <source>The whole path so far stays lit for as long as the body lives.</source>
        <translation>只要弹体存在，已走过的整条路径就一直亮着。</translation>
    </message>
    <message>
        <source>The ribbon hits</source>
        <translation>光带有判定</translation>
    </message>
    <message>
        <source>All of it can hit, as a laser does.</source>
        <translation>整条光带都能命中，如同激光。</translation>
    </message>
    <message>
        <source>Jag</source>
        <translation>抖动幅度</translation>
    </message>
    <message>
        <source>Lightning: how far it leaps to each side.</source>
        <translation>闪电：向两侧跳动多远。</translation>
    </message>
    <message>
        <source>New jag every</source>
        <translation>抖动间隔</translation>
    </message>
    <message>
        <source>How often the lightning changes its shape.</source>
        <translation>闪电多久改变一次形状。</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>交织幅度</translation>
    </message>
    <message>
        <source>How far its strands swing to each side.</source>
        <translation>各股向两侧摆动多远。</translation>
    </message>
    <message>
        <source>Twist length</source>
        <translation>缠绕长度</translation>
    </message>
    <message>
        <source>The length of one whole twist of a strand.</source>
        <translation>一股缠绕一整圈的长度。</translation>
    </message>
    <message>
        <source>Strands</source>
        <translation>股数</translation>
    </message>
    <message>
        <source>How many strands weave or flicker side by side.</source>
        <translation>有多少股并排交织或闪烁。</translation>
    </message>
    <message>
        <source>Motes every</source>
        <translation>光点间距</translation>
    </message>
    <message>
        <source>Draws the sprite along the ribbon, this far apart.</source>
        <translation>按此间距沿光带绘制精灵。</translation>
    </message>
    <message>
        <source>Mote size</source>
        <translation>光点大小</translation>
    </message>
    <message>
        <source>The size of the motes, times the body&apos;s.</source>
        <translation>光点的大小，会乘以弹体的大小。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流速</translation>
    </message>
    <message>
        <source>How fast motes move towards the head, with the twists drifting after them. Below 0 they flow back to the caster.</source>
        <translation>光点流向头部的速度，缠绕的纹路也随之漂移。小于 0 时流回发射者。</translation>
    </message>
    <message>
        <source>there is no variant named &quot;%1&quot;, nor any other</source>
        <translation>没有名为“%1”的变体，也没有任何其他变体</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Which way the shots are launched. Like its parent is at whatever the volley itself was fired at.</source>
        <translation>子弹朝哪个方向发射。“同父级”是朝向齐射本身所瞄准的对象。</translation>
    </message>
    <message>
        <source>At the target, once</source>
        <translation>朝向目标，仅瞄准一次</translation>
    </message>
    <message>
        <source>Fires each shot this many times at once. A ramp over the layers tells them apart.</source>
        <translation>每一发同时发射这么多次。按层渐变可将它们区分开。</translation>
    </message>
    <message>
        <source>Each shot starts this far out along its own direction.</source>
        <translation>每一发沿自身方向，从这么远处出发。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Leaves this many shots out of each wave.</source>
        <translation>每一波空出这么多发。</translation>
    </message>
    <message>
        <source>Where the gap is, as a fraction of the wave. By default the middle, or the start of a ring.</source>
        <translation>缺口的位置，以占一波的比例表示。默认在正中，环形则在起点。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A trajectory, along which the shots are spaced evenly.</source>
        <translation>一条轨迹，子弹沿它均匀排列。</translation>
    </message>
    <message>
        <source>The shots</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Whether they leave from the shape, or fly out from the caster in its form.</source>
        <translation>子弹是从形状上出发，还是从发射者处按该形状散开。</translation>
    </message>
    <message>
        <source>Leave from along it</source>
        <translation>沿形状出发</translation>
    </message>
    <message>
        <source>Fly out in its form</source>
        <translation>按形状散开</translation>
    </message>
    <message>
        <source>a number or &quot;stage&quot;</source>
        <translation>数字或 &quot;stage&quot;</translation>
    </message>
    <message>
        <source>names with their values</source>
        <translation>名称及其值</translation>
    </message>
    <message>
        <source>a number, a text, true or false</source>
        <translation>数字、文本、true 或 false</translation>
    </message>
    <message>
        <source>&quot;#rrggbb&quot; or &quot;#rrggbbaa&quot;</source>
        <translation>&quot;#rrggbb&quot; 或 &quot;#rrggbbaa&quot;</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has no value &quot;%2&quot; that a variant can change</source>
        <translation>片段“%1”没有可供变体更改的值“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the clip &quot;%2&quot; is changed twice</source>
        <translation>片段“%2”的“%1”被更改了两次</translation>
    </message>
    <message>
        <source>variant &quot;%1&quot;</source>
        <translation>变体“%1”</translation>
    </message>
    <message>
        <source>Reorder actors</source>
        <translation>调整角色顺序</translation>
    </message>
    <message>
        <source>Draw what follows</source>
        <translation>绘制后续路线</translation>
    </message>
    <message>
        <source>Draw &amp;What Follows</source>
        <translation>绘制后续路线</translation>
    </message>
    <message>
        <source>Its next route, from where and when this one ends</source>
        <translation>它的下一段路线，从这一段结束的位置和时刻开始</translation>
    </message>
    <message>
        <source>This actor leaves no enemy at its end to go on from.</source>
        <translation>这个角色结束时没有可以接续的敌人。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ended at %L2 s, before this actor enters. Drag the actor earlier, or the phase&apos;s end later.</source>
        <translation>“%1”在 %L2 秒时结束，早于这个角色入场。请把角色拖早一些，或把阶段的末端拖晚一些。</translation>
    </message>
    <message>
        <source>When it is launched, from the start of this encounter.</source>
        <translation>它的发射时刻，从这场战斗开始时算起。</translation>
    </message>
    <message>
        <source>Safe spot</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Before your take</source>
        <translation>试玩开始前</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Select a clip to play against it.</source>
        <translation>选择一个片段来试玩。</translation>
    </message>
    <message>
        <source>Steer with the arrows, WASD or the mouse button. Shift is slow.</source>
        <translation>用方向键、WASD 或按住鼠标来移动。按 Shift 减速。</translation>
    </message>
    <message>
        <source>Arrows, WASD</source>
        <translation>方向键、WASD</translation>
    </message>
    <message>
        <source>Steer in Playtest (Shift: slowly)</source>
        <translation>试玩时移动（Shift：慢速）</translation>
    </message>
    <message>
        <source>Try Again in Playtest</source>
        <translation>试玩时重来</translation>
    </message>
    <message>
        <source>Hits: %L1    Near misses: %L2</source>
        <translation>命中：%L1    擦弹：%L2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Forget this take, and play from where it began  (R)</source>
        <translation>放弃这次试玩，从它的起点重新开始  (R)</translation>
    </message>
    <message>
        <source>Follow the pointer</source>
        <translation>跟随指针</translation>
    </message>
    <message>
        <source>The target goes for the pointer at its own speed, with no button held.</source>
        <translation>无需按住鼠标，目标以自身速度移向指针。</translation>
    </message>
    <message>
        <source>Hit circles</source>
        <translation>判定圈</translation>
    </message>
    <message>
        <source>Outlines all that can hit.</source>
        <translation>勾出所有能命中的东西。</translation>
    </message>
    <message>
        <source>the target starts at %1, %2, which is off the stage</source>
        <translation>目标从 %1, %2 出发，位于舞台之外</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
    <message>
        <source>Impossible: every way is shut by %1 s</source>
        <translation>无法躲避：到 %1 秒时所有去路都被封死</translation>
    </message>
    <message>
        <source>No way through was found: the best route lasts %1 s</source>
        <translation>没有找到出路：最好的路线能坚持 %1 秒</translation>
    </message>
    <message>
        <source>Dodgeable: nothing in it can hit</source>
        <translation>可以躲避：其中没有能命中的东西</translation>
    </message>
    <message>
        <source>Dodgeable with ease: nothing comes within %1</source>
        <translation>可以轻松躲避：没有东西进入 %1 以内</translation>
    </message>
    <message>
        <source>Dodgeable, with %1 to spare at %2 s</source>
        <translation>可以躲避，在 %2 秒时还剩 %1 余量</translation>
    </message>
    <message>
        <source>it lasts %1 s, and the dodge check takes on %2 s at most</source>
        <translation>它持续 %1 秒，而躲避检查最多处理 %2 秒</translation>
    </message>
    <message>
        <source>it launches more than the dodge check&apos;s limit of %1 bodies</source>
        <translation>它发射的物体超过了躲避检查的上限 %1 个</translation>
    </message>
    <message>
        <source>its bodies fly more than the dodge check&apos;s limit of %1 straight stretches</source>
        <translation>它的物体飞过的直线段超过了躲避检查的上限 %1 段</translation>
    </message>
    <message>
        <source>more than the dodge check&apos;s limit of %1 bodies follow the target at once</source>
        <translation>同时追踪目标的物体超过了躲避检查的上限 %1 个</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不到 1%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Standing still beats it on %1 of the stage, such as at %2, %3</source>
        <translation>在舞台 %1 的区域里站着不动就能过关，例如 %2, %3</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>&quot;%1&quot; never ends, and &quot;%2&quot; would launch one more each time round. Set its &quot;At the end&quot; to Stop, and it is fired again and again.</source>
        <translation>“%1”永不结束，而“%2”每循环一次就会再发射一个。把它的“结束时”设为“停止”，它就会被反复发射。</translation>
    </message>
    <message>
        <source>Inherits</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
</context>
<context>
    <name>Translation</name>
    <message>
        <source>translator-credits</source>
        <extracomment>Not to be translated: say here who or what made this translation. The About box shows it.</extracomment>
        <translatorcomment>This whole file is machine-translated, by a language model. No person has reviewed it.</translatorcomment>
        <translation>简体中文界面为机器翻译，未经人工校对。</translation>
    </message>
</context>
<context>
    <name>arcsketch::ActorsLane</name>
    <message>
        <source>%L1× speed</source>
        <translation>%L1 倍速</translation>
    </message>
    <message>
        <source>Draw an enemy&apos;s route on the stage, or drag clips here from the list</source>
        <translation>在舞台上绘制敌人的路线，或从列表中把片段拖到这里</translation>
    </message>
    <message>
        <source>Duplicate actor</source>
        <translation>创建角色副本</translation>
    </message>
    <message>
        <source>Move actor in time</source>
        <translation>移动角色的时刻</translation>
    </message>
    <message>
        <source>Move actor&apos;s end</source>
        <translation>移动角色的结束时刻</translation>
    </message>
    <message>
        <source>Drag a block to when it enters, and its end to when it is killed. Alt: a copy. Ctrl: no snapping.
Double-click to open its clip. Drag its name to another row.</source>
        <translation>拖动色块以设定入场时刻，拖动其末端以设定被消灭的时刻。Alt：创建副本。Ctrl：不吸附。
双击以打开其片段。拖动其名称可换到另一行。</translation>
    </message>
    <message>
        <source>Ended here</source>
        <translation>在此结束</translation>
    </message>
</context>
<context>
    <name>arcsketch::BakeIndicator</name>
    <message>
        <source>The keyframes are being worked out. Meanwhile the last ones play, and you can go on editing.</source>
        <translation>正在计算关键帧。其间会播放上一次的结果，你可以继续编辑。</translation>
    </message>
    <message>
        <source>Updating &quot;%1&quot;…</source>
        <translation>正在更新“%1”…</translation>
    </message>
</context>
<context>
    <name>arcsketch::BezierEditor</name>
    <message>
        <source>Drag a handle to make your own curve.</source>
        <translation>拖动控制柄以自定义曲线。</translation>
    </message>
</context>
<context>
    <name>arcsketch::Breadcrumb</name>
    <message>
        <source>Select &quot;%1&quot;</source>
        <translation>选择“%1”</translation>
    </message>
</context>
<context>
    <name>arcsketch::BulletsLane</name>
    <message>
        <source>Bullets</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>How many bodies can hit the target, over time. The number is the highest point in sight.</source>
        <translation>各时刻能命中目标的弹体数量。数字为可见范围内的峰值。</translation>
    </message>
    <message>
        <source>&gt; %L1</source>
        <translation>&gt; %L1</translation>
    </message>
    <message>
        <source>up to %L1</source>
        <translation>最多 %L1</translation>
    </message>
</context>
<context>
    <name>arcsketch::ClipLinks</name>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>arcsketch::ClipList</name>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Each shot that you draw is listed here.</source>
        <translation>你画的每条弹道都会列在这里。</translation>
    </message>
    <message>
        <source>No clip matches.</source>
        <translation>没有匹配的片段。</translation>
    </message>
</context>
<context>
    <name>arcsketch::ClipPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>Finds clips by name, folder, kind or sprite</source>
        <translation>按名称、文件夹、类型或精灵查找片段</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用了</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>被用于</translation>
    </message>
</context>
<context>
    <name>arcsketch::ClipRow</name>
    <message>
        <source>%1 · %L2 s</source>
        <translation>%1 · %L2 秒</translation>
    </message>
</context>
<context>
    <name>arcsketch::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Follow the moved folder</source>
        <translation>跟随移动后的文件夹</translation>
    </message>
</context>
<context>
    <name>arcsketch::DodgeBar</name>
    <message>
        <source>A route was found and played, and nothing touched it. The ghost knows all that is coming, so a person needs more room.</source>
        <translation>找到了一条路线并实际走过，没有碰到任何东西。幽灵知道将要发生的一切，所以真人需要更多余量。</translation>
    </message>
    <message>
        <source>This is proved from the bullets that are the same wherever the target goes.</source>
        <translation>这是根据与目标位置无关的子弹证明的。</translation>
    </message>
    <message>
        <source>It is not proved impossible either. That can only be proved from bullets that do not aim or steer.</source>
        <translation>也没有证明它无法躲避。只有不瞄准、不转向的子弹才能用于证明。</translation>
    </message>
    <message>
        <source>Safe Spots</source>
        <translation>安全点</translation>
    </message>
    <message>
        <source>How long the target lasts if it stands still at each place.
Lighter blue is longer, and green is never hit.</source>
        <translation>目标在每个位置站着不动能坚持多久。
蓝色越浅越久，绿色永远不会被命中。</translation>
    </message>
    <message>
        <source>All Variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>Checks each variant, in a row of its own</source>
        <translation>检查每个变体，各占一行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop checking</source>
        <translation>停止检查</translation>
    </message>
    <message>
        <source>At %L1 px/s, the target cannot reach any gap in the red bullets that is over %L2 px wide</source>
        <translation>以 %L1 px/s 的速度，目标到不了红色子弹之间任何宽于 %L2 px 的空隙</translation>
    </message>
    <message>
        <source>No safe spot: standing still lasts %1 s at best</source>
        <translation>没有安全点：站着不动最多坚持 %1 秒</translation>
    </message>
    <message>
        <source>%1 (green on the map)</source>
        <translation>%1（图上的绿色）</translation>
    </message>
    <message>
        <source>%1 (lightest blue on the map)</source>
        <translation>%1（图上最浅的蓝色）</translation>
    </message>
    <message>
        <source>Looking for a way through…</source>
        <translation>正在寻找出路…</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>查看原因</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Goes to the bullets that close the way</source>
        <translation>跳到封死去路的子弹</translation>
    </message>
    <message>
        <source>Lets the ghost fly the route</source>
        <translation>让幽灵沿路线飞行</translation>
    </message>
</context>
<context>
    <name>arcsketch::DodgeCheck</name>
    <message>
        <source>It cannot be checked: %1</source>
        <translation>无法检查：%1</translation>
    </message>
</context>
<context>
    <name>arcsketch::DrawTool</name>
    <message>
        <source>Change smoothing</source>
        <translation>更改平滑度</translation>
    </message>
    <message>
        <source>Draw over</source>
        <translation>覆盖绘制</translation>
    </message>
    <message>
        <source>To draw over the path, start or end the stroke on it.</source>
        <translation>要覆盖绘制，请让笔画在路径上开始或结束。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>shot</translation>
    </message>
    <message>
        <source>Draw the new path for &quot;%1&quot;. Escape keeps the old one.</source>
        <translation>为“%1”绘制新路径。按 Esc 保留原路径。</translation>
    </message>
    <message>
        <source>Drag to draw. Shift: straight. Ctrl: draw over or extend the selected path.</source>
        <translation>拖动以绘制。Shift：直线。Ctrl：覆盖绘制或延长所选路径。</translation>
    </message>
    <message>
        <source>Now draw the shape: a heart, a star…</source>
        <translation>现在绘制形状：心形、星形…</translation>
    </message>
    <message>
        <source>Draw the shape that the shots fly out in, such as a heart or a star. Escape cancels.</source>
        <translation>绘制子弹散开的形状，如心形或星形。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Draw an enemy&apos;s route: it enters at the playhead. Shift: straight.</source>
        <translation>绘制敌人的路线：它会在播放头处入场。Shift：直线。</translation>
    </message>
    <message>
        <source>Draw on from here</source>
        <translation>从这里接着画</translation>
    </message>
    <message>
        <source>Draw where &quot;%1&quot; goes next. The route starts at the ring. Escape cancels.</source>
        <translation>绘制“%1”接下来的路线。路线从圆环处开始。按 Escape 取消。</translation>
    </message>
</context>
<context>
    <name>arcsketch::EasingPicker</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Your own curve</source>
        <translation>自定义曲线</translation>
    </message>
</context>
<context>
    <name>arcsketch::ExampleShelf</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>All the examples</source>
        <translation>全部示例</translation>
    </message>
</context>
<context>
    <name>arcsketch::ExportCommands</name>
    <message>
        <source>&amp;Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write the keyframes for your game</source>
        <translation>为你的游戏写出关键帧</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出</translation>
    </message>
    <message>
        <source>Export &amp;Picture or GIF…</source>
        <translation>导出图片或 GIF…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Remember export</source>
        <translation>记住导出项</translation>
    </message>
    <message>
        <source>The project was saved, but an export was not written.</source>
        <translation>项目已保存，但有一个导出文件未能写入。</translation>
    </message>
    <message>
        <source>An export was not written.</source>
        <translation>有一个导出文件未能写入。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>No picture was written.</source>
        <translation>未写入任何图片。</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>正在绘制各帧…</translation>
    </message>
    <message>
        <source>Choose a Folder in Your Game</source>
        <translation>选择游戏中的文件夹</translation>
    </message>
    <message>
        <source>The player was not written.</source>
        <translation>播放器未能写入。</translation>
    </message>
    <message>
        <source>There are frames named %1 already. Replace them?</source>
        <translation>已有名为 %1 的帧。要替换它们吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Export &quot;%1&quot;</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>S&amp;hare as a Web Page…</source>
        <translation>分享为网页(&amp;H)…</translation>
    </message>
    <message>
        <source>Write one file that plays in any browser</source>
        <translation>写出一个可在任何浏览器中播放的文件</translation>
    </message>
    <message>
        <source>Export a Pla&amp;yer</source>
        <translation>导出播放器(&amp;Y)</translation>
    </message>
    <message>
        <source>Share as a Web Page</source>
        <translation>分享为网页</translation>
    </message>
    <message>
        <source>Open It</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose the Folder with project.godot</source>
        <translation>选择 project.godot 所在的文件夹</translation>
    </message>
    <message>
        <source>Wrote addons/arcsketch. In Godot, add an ArcSketchEmitter and give it your export.</source>
        <translation>已写入 addons/arcsketch。请在 Godot 中添加 ArcSketchEmitter，并为它指定导出的文件。</translation>
    </message>
    <message>
        <source>No browser could be started. The page is %1</source>
        <translation>无法启动浏览器。网页位于 %1</translation>
    </message>
</context>
<context>
    <name>arcsketch::FileCommands</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been changed by another program. Saving here would replace those changes.</source>
        <translation>“%1”已被其他程序更改。保存到此处会覆盖那些更改。</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>ArcSketch project</source>
        <translation>ArcSketch 项目</translation>
    </message>
    <message>
        <source>The project was not saved. Your work is still open, and any old file is as it was.</source>
        <translation>项目未能保存。你的工作仍处于打开状态，原有文件保持不变。</translation>
    </message>
    <message>
        <source>The file could not be reloaded.</source>
        <translation>无法重新加载文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed on disk. Reloading can be undone.</source>
        <translation>磁盘上的“%1”已更改。重新加载后可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>ArcSketch stopped before &quot;%1&quot; was saved. The work is here as it was on %2.</source>
        <translation>ArcSketch 在保存“%1”之前已停止运行。这里有 %2 时的工作内容。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复工作内容。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exports to:
%2

If the copy keeps these exports, it writes over the same files.</source>
        <translation>“%1”导出到：
%2

如果副本保留这些导出项，它会覆盖同样的文件。</translation>
    </message>
    <message>
        <source>Forget Them</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>&amp;Import Paths or Clips…</source>
        <translation>导入路径或片段(&amp;I)…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed or gone on disk, so this may be the only copy. Save it?</source>
        <translation>“%1”在磁盘上已更改或已不存在，这可能是唯一的副本。要保存吗？</translation>
    </message>
    <message>
        <source>Projects, point lists, SVG and engines&apos; paths (%1);;All files (*)</source>
        <translation>项目、点列表、SVG 和引擎的路径 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds what this ArcSketch cannot keep. Saving over it would drop %2.</source>
        <translation>“%1”含有此版本 ArcSketch 无法保留的内容。覆盖保存会丢掉%2。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now &quot;%2&quot;</source>
        <translation>“%1”已改名为“%2”</translation>
    </message>
    <message>
        <source>Some names were taken: %1.</source>
        <translation>部分名称已被占用：%1。</translation>
    </message>
</context>
<context>
    <name>arcsketch::GameConnection</name>
    <message>
        <source>the line is longer than the limit of %1 KiB</source>
        <translation>该行超出了 %1 KiB 的上限</translation>
    </message>
</context>
<context>
    <name>arcsketch::HitsLane</name>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Your take. A red diamond is a hit, and a yellow line a miss of under %L1 px.</source>
        <translation>你的试玩记录。红色菱形是命中，黄线是距离不到 %L1 px 的擦弹。</translation>
    </message>
</context>
<context>
    <name>arcsketch::LaneView</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>arcsketch::LinkControl</name>
    <message>
        <source>Live &amp;Link to Games</source>
        <translation>与游戏实时连接</translation>
    </message>
    <message>
        <source>Live Link</source>
        <translation>实时连接</translation>
    </message>
    <message>
        <source>Games on this computer connect to port:</source>
        <translation>本机上的游戏连接到端口：</translation>
    </message>
    <message>
        <source>The live link is off.</source>
        <translation>实时连接已关闭。</translation>
    </message>
    <message>
        <source>no games</source>
        <translation>没有游戏</translation>
    </message>
    <message>
        <source>%1 games</source>
        <translation>%1 个游戏</translation>
    </message>
    <message>
        <source>Link on port %1: %2</source>
        <translation>连接端口 %1：%2</translation>
    </message>
    <message>
        <source>last edit not sent</source>
        <translation>上次编辑未发送</translation>
    </message>
    <message>
        <source>Live Link Por&amp;t…</source>
        <translation>实时连接端口(&amp;T)…</translation>
    </message>
    <message>
        <source>Live Link &amp;Web Port…</source>
        <translation>实时连接网页端口(&amp;W)…</translation>
    </message>
    <message>
        <source>Games in a browser on this computer connect to port:</source>
        <translation>本机浏览器中的游戏连接到此端口：</translation>
    </message>
    <message>
        <source>The live link is off for browsers.</source>
        <translation>面向浏览器的实时连接已关闭。</translation>
    </message>
    <message>
        <source>Link on port %1 and web port %2: %3</source>
        <translation>连接端口 %1，网页端口 %2：%3</translation>
    </message>
    <message>
        <source>Link on web port %1: %2</source>
        <translation>连接网页端口 %1：%2</translation>
    </message>
</context>
<context>
    <name>arcsketch::LiveLink</name>
    <message>
        <source>port %1 is in use by another program; close that, or choose another port</source>
        <translation>端口 %1 已被其他程序占用；请关闭该程序或另选端口</translation>
    </message>
    <message>
        <source>cannot listen on port %1: %2</source>
        <translation>无法监听端口 %1：%2</translation>
    </message>
    <message>
        <source>the limit of %1 games is reached</source>
        <translation>已达到 %1 个游戏的上限</translation>
    </message>
</context>
<context>
    <name>arcsketch::MainWindow</name>
    <message>
        <source>&amp;New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Add a sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>片段(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>路径(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>New volley, storyboard, blend, effect or encounter</source>
        <translation>新建齐射、故事板、混合、特效或战斗</translation>
    </message>
    <message>
        <source>S&amp;taging</source>
        <translation>布景</translation>
    </message>
</context>
<context>
    <name>arcsketch::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tutorial 1: A &amp;Grenade</source>
        <translation>教程 1：手榴弹（英文）(&amp;G)</translation>
    </message>
    <message>
        <source>Tutorial 2: A S&amp;pell with Trails</source>
        <translation>教程 2：带拖尾的法术（英文）(&amp;P)</translation>
    </message>
    <message>
        <source>Tutorial 3: A &amp;Boss Fight</source>
        <translation>教程 3：Boss 战（英文）(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
</context>
<context>
    <name>arcsketch::MarkerLane</name>
    <message>
        <source>Drag a marker to move it. Double-click to add one.</source>
        <translation>拖动标记以移动它。双击以添加标记。</translation>
    </message>
    <message>
        <source>Move in time</source>
        <translation>移动时刻</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>在此添加</translation>
    </message>
</context>
<context>
    <name>arcsketch::Notice</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Further warnings: %1</source>
        <translation>其他警告：%1</translation>
    </message>
</context>
<context>
    <name>arcsketch::NumberBox</name>
    <message>
        <source>Type a number, or a sum such as 200*2.</source>
        <translation>请输入数字，或 200*2 这样的算式。</translation>
    </message>
</context>
<context>
    <name>arcsketch::OwnRuler</name>
    <message>
        <source>The selected clip&apos;s own time. Click where the next key, event or spawn goes.</source>
        <translation>所选片段自身的时间。单击以指定下一个关键帧、事件或生成的位置。</translation>
    </message>
</context>
<context>
    <name>arcsketch::RampsLane</name>
    <message>
        <source>%1 by shot</source>
        <translation>%1（按发）</translation>
    </message>
    <message>
        <source>%1 by wave</source>
        <translation>%1（按波）</translation>
    </message>
    <message>
        <source>%1 by layer</source>
        <translation>%1（按层）</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1（随机）</translation>
    </message>
    <message>
        <source>Click a ramp to set it in the inspector.</source>
        <translation>单击渐变，即可在检查器中设置。</translation>
    </message>
</context>
<context>
    <name>arcsketch::Recovery</name>
    <message>
        <source>Unsaved work cannot be backed up: %1</source>
        <translation>无法备份未保存的工作：%1</translation>
    </message>
</context>
<context>
    <name>arcsketch::RoomLane</name>
    <message>
        <source>Room</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>How far the ghost is from the nearest bullet, up to %L1 px. Click the diamond for its tightest moment.</source>
        <translation>幽灵与最近子弹的距离，最多显示 %L1 px。点击菱形可跳到最惊险的时刻。</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>无法躲避</translation>
    </message>
    <message>
        <source>no way found</source>
        <translation>未找到出路</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原版</translation>
    </message>
</context>
<context>
    <name>arcsketch::Ruler</name>
    <message>
        <source>Drag to scrub. Shift-drag to loop a range.
A green line marks the part that repeats; events and spawns recur only there.</source>
        <translation>拖动以查看各时刻。按住 Shift 拖动以循环一段范围。
绿线标出重复的部分；事件和生成只在其中重复。</translation>
    </message>
    <message>
        <source>Clear the loop range</source>
        <translation>清除循环范围</translation>
    </message>
</context>
<context>
    <name>arcsketch::ShapeTool</name>
    <message>
        <source>Change shape</source>
        <translation>更改形状</translation>
    </message>
    <message>
        <source>Draw shape</source>
        <translation>绘制形状</translation>
    </message>
    <message>
        <source>%1 Shift: steps of 15°.</source>
        <translation>%1Shift：以 15° 为步长。</translation>
    </message>
    <message>
        <source>This sets the next shape. &quot;%1&quot; is no longer as it was made, so it stays.</source>
        <translation>此设置用于下一个形状。“%1”在创建后已被修改，因此保持不变。</translation>
    </message>
</context>
<context>
    <name>arcsketch::SheetView</name>
    <message>
        <source>The sheet and its frames</source>
        <translation>精灵表及其各帧</translation>
    </message>
    <message>
        <source>A close-up of the sheet</source>
        <translation>精灵表的局部放大</translation>
    </message>
    <message>
        <source>A close-up of the cut. Click or drag on the sheet above to look elsewhere.</source>
        <translation>切分处的局部放大。在上方的精灵表上单击或拖动，可查看别处。</translation>
    </message>
</context>
<context>
    <name>arcsketch::ShotsLane</name>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
</context>
<context>
    <name>arcsketch::SpeedLane</name>
    <message>
        <source>Double-click to add a stage, then drag it: across for when, up for how far along the path.</source>
        <translation>双击以添加阶段，然后拖动它：横向为时刻，纵向为沿路径的进度。</translation>
    </message>
    <message>
        <source>%1 px/s</source>
        <translation>%1 px/s</translation>
    </message>
    <message>
        <source>Move stage</source>
        <translation>移动阶段</translation>
    </message>
    <message>
        <source>Add a stage here</source>
        <translation>在此添加阶段</translation>
    </message>
    <message>
        <source>Add a hold here</source>
        <translation>在此添加停顿</translation>
    </message>
    <message>
        <source>Steers on at %L1 px/s</source>
        <translation>以 %L1 px/s 继续制导飞行</translation>
    </message>
    <message>
        <source>Flies on at %L1 px/s</source>
        <translation>以 %L1 px/s 继续飞行</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
</context>
<context>
    <name>arcsketch::SpriteList</name>
    <message>
        <source>Add Sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Image, Sheet, GIF or Aseprite Export…</source>
        <translation>图像、图集、GIF 或 Aseprite 导出文件…</translation>
    </message>
    <message>
        <source>Folder of Frames…</source>
        <translation>序列帧文件夹…</translation>
    </message>
    <message>
        <source>Drop an image, a GIF or a folder of frames on the window.</source>
        <translation>将图像、GIF 或序列帧文件夹拖放到窗口中。</translation>
    </message>
</context>
<context>
    <name>arcsketch::StagePicture</name>
    <message>
        <source>Over the limit of %L1 live bodies, so they are not shown. Fire fewer, or shorten their life.</source>
        <translation>活动弹体超出了 %L1 个的上限，因此不予显示。请减少发射数量或缩短寿命。</translation>
    </message>
</context>
<context>
    <name>arcsketch::StageView</name>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
</context>
<context>
    <name>arcsketch::StatusBar</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1    shots: %L2</source>
        <translation>%1    发数：%L2</translation>
    </message>
    <message>
        <source>%L1 px    %2    %L3 keys    %4°</source>
        <translation>%L1 px    %2    %L3 个关键帧    %4°</translation>
    </message>
    <message>
        <source>The selected clip&apos;s length, duration, keyframes and total turn</source>
        <translation>所选片段的长度、时长、关键帧数和总转角</translation>
    </message>
    <message>
        <source>%1    entrances: %L2</source>
        <translation>%1    入场次数：%L2</translation>
    </message>
</context>
<context>
    <name>arcsketch::StepsLane</name>
    <message>
        <source>%L1× speed</source>
        <translation>%L1 倍速</translation>
    </message>
    <message>
        <source>Drag clips here from the list. Drop between blocks to play in turn, or on one to play together.</source>
        <translation>从列表中把片段拖到这里。放在块之间则依次播放，放在块上则同时播放。</translation>
    </message>
    <message>
        <source>Drag clips here from the list</source>
        <translation>从列表中把片段拖到这里</translation>
    </message>
    <message>
        <source>Change fade</source>
        <translation>更改渐入</translation>
    </message>
    <message>
        <source>Open this clip</source>
        <translation>打开此片段</translation>
    </message>
    <message>
        <source>Take this clip out</source>
        <translation>移出此片段</translation>
    </message>
</context>
<context>
    <name>arcsketch::TimeScale</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>arcsketch::Timeline</name>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Add at the Playhead</source>
        <translation>在播放头处添加</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause  (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Go to the Start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Key, event or spawn</source>
        <translation>关键帧、事件或生成</translation>
    </message>
    <message>
        <source>Adds to the selected clip at the playhead.</source>
        <translation>在播放头处添加到所选片段。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Speed Stage</source>
        <translation>速度阶段</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Size Key</source>
        <translation>大小关键帧</translation>
    </message>
    <message>
        <source>Opacity Key</source>
        <translation>不透明度关键帧</translation>
    </message>
    <message>
        <source>Tint Key</source>
        <translation>着色关键帧</translation>
    </message>
    <message>
        <source>Rotation Key</source>
        <translation>旋转关键帧</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>%L1 / %L2 s     frame %3</source>
        <translation>%L1 / %L2 秒     第 %3 帧</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>Dresses the caster and the target.</source>
        <translation>设置发射者和目标的外观。</translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Show the Whole Timeline</source>
        <translation>显示整个时间轴</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Height Key</source>
        <translation>高度关键帧</translation>
    </message>
</context>
<context>
    <name>arcsketch::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>&amp;Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>&amp;Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Choose a Shape</source>
        <translation>选择形状</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Shape the clip</source>
        <translation>调整片段的形状</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Fire it as a game would</source>
        <translation>像在游戏中那样发射</translation>
    </message>
    <message>
        <source>&amp;Can It Be Dodged?</source>
        <translation>能躲开吗？(&amp;C)</translation>
    </message>
    <message>
        <source>Can it be dodged? Looks for a way through, and for safe spots</source>
        <translation>能躲开吗？寻找出路和安全点</translation>
    </message>
    <message>
        <source>Playt&amp;est</source>
        <translation>试玩(&amp;E)</translation>
    </message>
    <message>
        <source>Steer the target through it</source>
        <translation>操控目标穿过它</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>arcsketch::ToolOptions</name>
    <message>
        <source>Smoothing</source>
        <translation>平滑度</translation>
    </message>
    <message>
        <source>How far the curve may lie from your stroke, in screen pixels.</source>
        <translation>曲线可以偏离笔画多远，以屏幕像素计。</translation>
    </message>
    <message>
        <source>%L1 px</source>
        <translation>%L1 px</translation>
    </message>
</context>
<context>
    <name>arcsketch::VariantFrame</name>
    <message>
        <source>Editing &quot;%1&quot;</source>
        <translation>正在编辑“%1”</translation>
    </message>
</context>
<context>
    <name>arcsketch::VariantMenu</name>
    <message>
        <source>&amp;Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Show the &amp;Next Variant</source>
        <translation>显示下一个变体</translation>
    </message>
    <message>
        <source>Values that you then set belong to it alone, and it has its own export</source>
        <translation>此后所设的值只属于它，它也有自己的导出项</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>hard</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>easy</translation>
    </message>
    <message>
        <source>Add Variant &quot;%1&quot;</source>
        <translation>添加变体“%1”</translation>
    </message>
    <message>
        <source>&amp;Add Another Variant…</source>
        <translation>添加其他变体…</translation>
    </message>
    <message>
        <source>Add a Variant</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>&amp;Copy This Variant…</source>
        <translation>复制此变体…</translation>
    </message>
    <message>
        <source>Copy the Variant</source>
        <translation>复制变体</translation>
    </message>
    <message>
        <source>&amp;Rename This Variant…</source>
        <translation>重命名此变体…</translation>
    </message>
    <message>
        <source>Rename the Variant</source>
        <translation>重命名变体</translation>
    </message>
    <message>
        <source>&amp;Delete This Variant</source>
        <translation>删除此变体</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原版</translation>
    </message>
    <message>
        <source>Name, such as a difficulty:</source>
        <translation>名称，例如难度：</translation>
    </message>
    <message>
        <source>Variants, such as easy and hard</source>
        <translation>变体，例如简单和困难</translation>
    </message>
</context>
<context>
    <name>arcsketch::Welcome</name>
    <message>
        <source>Drag anywhere to draw a shot</source>
        <translation>在任意位置拖动，画出一条弹道</translation>
    </message>
    <message>
        <source>Let go, and a bullet flies along it.</source>
        <translation>松开后，子弹就会沿着它飞行。</translation>
    </message>
    <message>
        <source>Or open an example. Help has three short tutorials.</source>
        <translation>或者打开一个示例。“帮助”中有三个简短的教程。</translation>
    </message>
</context>
</TS>
