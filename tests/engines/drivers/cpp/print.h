// What the C++ drivers share.
#pragma once

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include <string>

template <class... Words>
void print(const Words&... words) {
    ((std::cout << words << ' '), ...) << '\n';
}

inline std::string textOf(const std::string& file) {
    std::stringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

/// Gives the driver each line of the file.
void follow(const std::string& file, auto& driver) {
    std::cout << std::setprecision(15);
    std::ifstream script(file);
    for (std::string line; std::getline(script, line);) {
        std::istringstream in(line);
        driver.obey(in);
    }
}
