#pragma once

#include <expected>
#include <optional>
#include <string_view>

#include "core/input.hpp"

// The GL context on this instance's own canvas, and the keyboard. They last as long as the instance, which is dropped
// whole. Each kind of core defines these once: "whole/window.cpp" and "single/window.cpp".
namespace squall::app::window {

struct KeyChange {
  core::Key key;
  bool down;
};

[[nodiscard]] std::expected<void, std::string_view> open();
// The next of the keys that the element has forwarded.
[[nodiscard]] std::optional<KeyChange> pollKey();
// Queues the release of every key that is down.
void releaseKeys();

}  // namespace squall::app::window
