#pragma once

#include "app/cli/arguments.h"

namespace arcsketch {

// file_commands.cpp
Command exportCommand();
Command importCommand();
Command infoCommand();
Command playerCommand();

// play_commands.cpp
Command sampleCommand();
Command eventsCommand();
Command renderCommand();

} // namespace arcsketch
