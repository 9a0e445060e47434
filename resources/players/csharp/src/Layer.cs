using System;
using System.Linq;

namespace ArcSketch.Internal {

using static ArcSketch.Internal.Maths;

// One clip of a layer.
sealed class Part {
    public Clip Clip;
    public double Weight, Share;
    public double Played = -1; // the clip time up to which its events and spawns have fired

    // Never 0, so that progress can be counted in durations.
    public double Length => Math.Max(Clip.Duration, 0.001);
    public double TimeAt(double progress) => Math.Min(progress * Length, Clip.Life);

    // The angle runs on across the seams of a loop, where a leap of 360° would show in a fade.
    public Pose Sample(double progress) {
        Pose pose = Clip.Sample(TimeAt(progress));
        if (!Clip.PingPong) pose.Angle += Clip.Fold(TimeAt(progress)).Pass * WholeTurns(Clip.PassTurn);
        return pose;
    }
}

// A clip or a blend that a ClipAnimator is playing. Its progress is counted in durations.
sealed class Layer {
    public Part[] Parts;
    public Part Lead;
    public double Duration, Speed, Fade, Progress, Age;
    double turns;

    // Shares out the weights, and finds the heaviest part.
    public void Weigh() {
        double total = Parts.Sum(part => Math.Max(0, part.Weight));
        foreach (var part in Parts) part.Share = total > 0 ? Math.Max(0, part.Weight) / total : 1.0 / Parts.Length;
        Duration = Parts.Sum(part => part.Share * part.Length);
        Lead = Parts.Aggregate((lead, part) => part.Share > lead.Share ? part : lead);
    }

    public Pose Sample() {
        double leading = Lead.Sample(Progress).Angle, counted = 0;
        var mean = new Pose();
        var heading = new Point();
        foreach (var part in Parts) {
            if (part.Share == 0) continue;
            Pose pose = part.Sample(Progress);
            counted += part.Share;
            mean = mean.Towards(pose, part.Share / counted);
            heading += UnitAt(pose.Angle - leading) * part.Share;
        }
        mean.Angle = leading + heading.Angle + turns;
        return mean;
    }

    // Adds the whole turns that bring its angle nearest to this one.
    public void TurnTowards(double angle) => turns += WholeTurns(angle - Sample().Angle);
}

}
