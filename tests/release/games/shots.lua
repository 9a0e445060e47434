return {
  format = "arcsketch", version = 1,
  sprites = {
    {
      name = "boom", image = "shots.boom.png", play = "once",
      additive = false, crisp = false, flip = false, forward = 0, pivotX = 0.5, pivotY = 0.5,
      frames = {
        {x = 1, y = 1, w = 128, h = 128, time = 50},
        {x = 131, y = 1, w = 128, h = 128, time = 50},
        {x = 261, y = 1, w = 128, h = 128, time = 50},
        {x = 391, y = 1, w = 128, h = 128, time = 50},
        {x = 521, y = 1, w = 128, h = 128, time = 50},
        {x = 1, y = 131, w = 128, h = 128, time = 50},
        {x = 131, y = 131, w = 128, h = 128, time = 50},
        {x = 261, y = 131, w = 128, h = 128, time = 50},
        {x = 391, y = 131, w = 128, h = 128, time = 50},
        {x = 521, y = 131, w = 128, h = 128, time = 50},
        {x = 1, y = 261, w = 128, h = 128, time = 50},
        {x = 131, y = 261, w = 128, h = 128, time = 50},
        {x = 261, y = 261, w = 128, h = 128, time = 50},
        {x = 391, y = 261, w = 128, h = 128, time = 50},
        {x = 521, y = 261, w = 128, h = 128, time = 50},
        {x = 1, y = 391, w = 128, h = 128, time = 50},
        {x = 131, y = 391, w = 128, h = 128, time = 50},
        {x = 261, y = 391, w = 128, h = 128, time = 50},
        {x = 391, y = 391, w = 128, h = 128, time = 50},
        {x = 521, y = 391, w = 128, h = 128, time = 50}
      }
    },
    {
      name = "ordered", image = "shots.ordered.png", play = "order",
      additive = false, crisp = false, flip = false, forward = 0, pivotX = 0.5, pivotY = 0.5,
      frames = {
        {x = 1, y = 1, w = 128, h = 128, time = 50},
        {x = 131, y = 1, w = 128, h = 128, time = 50},
        {x = 261, y = 1, w = 128, h = 128, time = 50},
        {x = 391, y = 1, w = 128, h = 128, time = 50},
        {x = 521, y = 1, w = 128, h = 128, time = 50},
        {x = 1, y = 131, w = 128, h = 128, time = 50},
        {x = 131, y = 131, w = 128, h = 128, time = 50},
        {x = 261, y = 131, w = 128, h = 128, time = 50},
        {x = 391, y = 131, w = 128, h = 128, time = 50},
        {x = 521, y = 131, w = 128, h = 128, time = 50},
        {x = 1, y = 261, w = 128, h = 128, time = 50},
        {x = 131, y = 261, w = 128, h = 128, time = 50},
        {x = 261, y = 261, w = 128, h = 128, time = 50},
        {x = 391, y = 261, w = 128, h = 128, time = 50},
        {x = 521, y = 261, w = 128, h = 128, time = 50},
        {x = 1, y = 391, w = 128, h = 128, time = 50},
        {x = 131, y = 391, w = 128, h = 128, time = 50},
        {x = 261, y = 391, w = 128, h = 128, time = 50},
        {x = 391, y = 391, w = 128, h = 128, time = 50},
        {x = 521, y = 391, w = 128, h = 128, time = 50}
      }
    },
    {
      name = "shuffled", image = "shots.shuffled.png", play = "random",
      additive = false, crisp = false, flip = false, forward = 0, pivotX = 0.5, pivotY = 0.5,
      frames = {
        {x = 1, y = 1, w = 128, h = 128, time = 50},
        {x = 131, y = 1, w = 128, h = 128, time = 50},
        {x = 261, y = 1, w = 128, h = 128, time = 50},
        {x = 391, y = 1, w = 128, h = 128, time = 50},
        {x = 521, y = 1, w = 128, h = 128, time = 50},
        {x = 1, y = 131, w = 128, h = 128, time = 50},
        {x = 131, y = 131, w = 128, h = 128, time = 50},
        {x = 261, y = 131, w = 128, h = 128, time = 50},
        {x = 391, y = 131, w = 128, h = 128, time = 50},
        {x = 521, y = 131, w = 128, h = 128, time = 50},
        {x = 1, y = 261, w = 128, h = 128, time = 50},
        {x = 131, y = 261, w = 128, h = 128, time = 50},
        {x = 261, y = 261, w = 128, h = 128, time = 50},
        {x = 391, y = 261, w = 128, h = 128, time = 50},
        {x = 521, y = 261, w = 128, h = 128, time = 50},
        {x = 1, y = 391, w = 128, h = 128, time = 50},
        {x = 131, y = 391, w = 128, h = 128, time = 50},
        {x = 261, y = 391, w = 128, h = 128, time = 50},
        {x = 391, y = 391, w = 128, h = 128, time = 50},
        {x = 521, y = 391, w = 128, h = 128, time = 50}
      }
    }
  },
  clips = {
    {
      name = "lob", sprite = "ordered", visible = true,
      duration = 1000, after = "stop", loopStart = 0, life = 1000, exitVx = 354.378, exitVy = 707.568,
      fromX = 100, fromY = 500, toX = 700, toY = 460,
      fit = "scale", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 100, y = 500, angle = -63.435},
        {t = 166.942, x = 171.312, y = 389.126, angle = -50.387},
        {t = 309.814, x = 253.384, y = 311.834, angle = -35.33},
        {t = 436.682, x = 342.576, y = 266.627, angle = -17.528},
        {t = 549.623, x = 430.638, y = 254.139, angle = 1.91},
        {t = 661.127, x = 516.483, y = 272.477, angle = 22.011},
        {t = 781.356, x = 596.994, y = 322.374, angle = 40.712},
        {t = 918.395, x = 667.798, y = 404.07, angle = 56.413},
        {t = 1000, x = 700, y = 460, angle = 63.435}
      },
      looks = {
        {t = 0, size = 0.5, alpha = 1, r = 1, g = 0.502, b = 0.125},
        {t = 500, size = 1.25, alpha = 1, r = 0.563, g = 0.376, b = 0.563},
        {t = 1000, size = 2, alpha = 0.2, r = 0.125, g = 0.251, b = 1}
      },
      events = {
        {t = 0, name = "go"},
        {t = 1000, name = "hit"}
      },
      spawns = {
        {t = 1000, clip = "blast", aim = "drawn", turn = 0, bend = 1, x = 0, y = 0, attach = false}
      }
    },
    {
      name = "blast", sprite = "boom", visible = true,
      duration = 400, after = "stop", loopStart = 0, life = 400, exitVx = 0, exitVy = 0,
      fromX = 0, fromY = 0, toX = 0, toY = 0,
      fit = "scale", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 0, y = 0, angle = 0},
        {t = 400, x = 0, y = 0, angle = 0}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {},
      spawns = {}
    },
    {
      name = "fan", sprite = "", visible = false,
      duration = 200, after = "stop", loopStart = 0, life = 200, exitVx = 0, exitVy = 0,
      fromX = 100, fromY = 500, toX = 700, toY = 460,
      fit = "scale", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 100, y = 500, angle = -3.814},
        {t = 200, x = 100, y = 500, angle = -3.814}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {},
      spawns = {
        {t = 0, clip = "lob", aim = "target", turn = -20, bend = -1, x = 0, y = 0, attach = false},
        {t = 60, clip = "lob", aim = "target", turn = 0, bend = 0, x = 0, y = 0, attach = false},
        {t = 120, clip = "lob", aim = "target", turn = 20, bend = 1, x = 0, y = 0, attach = false}
      }
    },
    {
      name = "rocket", sprite = "", visible = true,
      duration = 800, after = "continue", loopStart = 0, life = 1200, exitVx = 505.847, exitVy = 222.981,
      fromX = 0, fromY = 0, toX = 400, toY = 0,
      fit = "stretch", keep = "speed", upright = true, homing = true, facing = "travel",
      keys = {
        {t = 0, x = 0, y = 0, angle = -75.964},
        {t = 90.951, x = 24.952, y = -42.779, angle = -42.194},
        {t = 195.541, x = 76.719, y = -66.972, angle = -11.899},
        {t = 361.132, x = 167.858, y = -68.008, angle = 7.039},
        {t = 645.635, x = 320.334, y = -30.521, angle = 18.783},
        {t = 800, x = 400, y = 0, angle = 23.962}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {
        {t = 600, name = "near"}
      },
      spawns = {
        {t = 0, clip = "flame", aim = "drawn", turn = 0, bend = 1, x = -12, y = 0, attach = true},
        {t = 200, clip = "smoke", aim = "heading", turn = 170, bend = 1, x = 0, y = 0, attach = false},
        {t = 500, clip = "smoke", aim = "heading", turn = 170, bend = 1, x = 0, y = 0, attach = false}
      }
    },
    {
      name = "flame", sprite = "", visible = true,
      duration = 100, after = "loop", loopStart = 0, life = -1, exitVx = 0, exitVy = 0,
      fromX = 0, fromY = 0, toX = 0, toY = 0,
      fit = "scale", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 0, y = 0, angle = 0},
        {t = 100, x = 0, y = 0, angle = 0}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {},
      spawns = {}
    },
    {
      name = "smoke", sprite = "shuffled", visible = true,
      duration = 500, after = "stop", loopStart = 0, life = 500, exitVx = 60, exitVy = 0,
      fromX = 0, fromY = 0, toX = 30, toY = 0,
      fit = "turn", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 0, y = 0, angle = 0},
        {t = 500, x = 30, y = 0, angle = 0}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {},
      spawns = {}
    },
    {
      name = "patrol", sprite = "", visible = true,
      duration = 600, after = "pingpong", loopStart = 0, life = -1, exitVx = 500, exitVy = 66.667,
      fromX = 200, fromY = 100, toX = 500, toY = 140,
      fit = "move", keep = "duration", upright = true, homing = false, facing = "travel",
      keys = {
        {t = 0, x = 200, y = 100, angle = 7.595},
        {t = 600, x = 500, y = 140, angle = 7.595}
      },
      looks = {
        {t = 0, size = 1, alpha = 1, r = 1, g = 1, b = 1}
      },
      events = {
        {t = 600, name = "turn"}
      },
      spawns = {
        {t = 300, clip = "lob", aim = "target", turn = 0, bend = 1, x = 0, y = 0, attach = false}
      }
    }
  }
}
