#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace squall::core {

// The non-empty pieces between separators.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string concat(std::initializer_list<std::string_view> pieces);
[[nodiscard]] std::string join(std::span<const std::string_view> pieces, std::string_view separator);
[[nodiscard]] std::string lowercase(std::string_view text);
void replaceAll(std::string& text, std::string_view from, std::string_view to);

// Fixed notation with trailing zeros removed.
[[nodiscard]] std::string formatNumber(double value, int decimals);

// A user's text in quotation marks, shortened to fit a message.
[[nodiscard]] std::string quote(std::string_view text);

// ` Did you mean "x"?` for the nearest candidate, or nothing when none is near.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace squall::core
