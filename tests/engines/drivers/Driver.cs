// Follows script.txt with the C# player; see conformance_set.js.
using System.IO;
using System.Linq;
using System.Web.Script.Serialization;
using ArcSketch;
using static Script;

static class Driver {
    static Library library;
    static Shot shot;
    static ClipAnimator animator;

    static void Main() {
        var reader = new JavaScriptSerializer { MaxJsonLength = int.MaxValue };
        library = new Library(reader.Deserialize<ExportData>(File.ReadAllText("shots.json")));
        Follow("script.txt", Obey);
    }

    static void Obey(string[] words, double[] n) {
        switch (words[0]) {
        case "launch":
            Aim aim = n.Length > 2 ? new Aim(new Point(n[2], n[3]), new Point(n[4], n[5]), n[6]) : null;
            shot = library.Launch(words[1], aim);
            Print("launch", words[1]);
            break;
        case "target": shot.MoveTarget(new Point(n[1], n[2])); break;
        case "remove": shot.Bodies.FirstOrDefault()?.Remove(); break;
        case "step": Step(n[1]); break;
        case "animator": animator = new ClipAnimator(library); break;
        case "play": Play(words, n); break;
        case "weight": animator.SetWeight(words[1], n[2]); break;
        case "advance": Advance(n[1]); break;
        case "stall":
            foreach (double dt in new[] { double.NaN, double.PositiveInfinity, -5 }) {
                Step(dt);
                Advance(dt);
            }
            break;
        }
    }

    static void Step(double dt) {
        shot.Step(dt);
        Print("step", shot.Spawned.Count, shot.Done);
        foreach (var fired in shot.Events)
            Print("event", fired.Name, fired.Body.Clip.Name, fired.Time, fired.Position);
        foreach (var body in shot.Bodies)
            Print("body", body.Clip.Name, Spell(body.Sample()), body.Age, body.Side, body.Number, body.Frame());
    }

    static void Play(string[] words, double[] n) {
        var clips = words.Where((word, i) => i > 3 && i % 2 == 0).ToArray();
        if (clips.Length == 1) animator.Play(clips[0], n[1], n[2], n[3] == 1);
        else animator.PlayBlend(clips, n.Where((weight, i) => i > 3 && i % 2 == 1).ToArray(), n[1], n[2], n[3] == 1);
    }

    static void Advance(double dt) {
        bool finished = animator.Advance(dt);
        foreach (string name in animator.Events) Print("event", name);
        foreach (var spawn in animator.Spawns) Print("spawn", spawn.clip);
        Print("pose", Spell(animator.Sample()), finished);
    }

    static string Spell(Pose p) => $"{p.Position.X} {p.Position.Y} {p.Angle} {p.Size} {p.Alpha} {p.R} {p.G} {p.B}";
}
