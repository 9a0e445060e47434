#include "app/render/scene_painter.h"
