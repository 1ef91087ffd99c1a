#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace squall::core {
namespace {

// Optimal string alignment: an insertion, deletion, substitution or swap of neighbours costs one.
size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> before(b.size() + 1);
  std::vector<size_t> above(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (size_t i = 1; i <= a.size(); ++i) {
    before.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], before[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    if (!piece.empty()) pieces.emplace_back(piece);
  }
  return pieces;
}

std::string concat(std::initializer_list<std::string_view> pieces) { return join({pieces.begin(), pieces.end()}, ""); }

std::string join(std::span<const std::string_view> pieces, std::string_view separator) {
  std::string text;
  for (size_t i = 0; i < pieces.size(); ++i) text.append(i > 0 ? separator : "").append(pieces[i]);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string formatNumber(double value, int decimals) {
  if (!std::isfinite(value)) return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
  // By hand, because printf() alone would be a tenth of squall-scene/sim.
  double rest = std::round(std::abs(value) * std::pow(10.0, decimals));
  const bool negative = value < 0 && rest > 0;
  std::string text;
  for (int place = -decimals; place <= 0 || rest > 0; ++place) {
    const double digit = std::fmod(rest, 10);
    rest = (rest - digit) / 10;
    if (place == 0 && !text.empty()) text += '.';
    if (place >= 0 || digit > 0 || !text.empty()) text += static_cast<char>('0' + digit);
  }
  if (negative) text += '-';
  std::ranges::reverse(text);
  return text;
}

std::string quote(std::string_view text) {
  size_t length = 24;
  if (text.size() <= length) return concat({"\"", text, "\""});
  while (length > 0 && (text[length] & 0xc0) == 0x80) --length;  // Cut between UTF-8 characters.
  return concat({"\"", text.substr(0, length), "…\""});
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  std::string_view nearest;
  size_t best = word.size() <= 4 ? 2 : 3;
  for (const std::string_view candidate : candidates) {
    if (word.size() > 32) break;
    const bool stem =
        std::min(word.size(), candidate.size()) >= 3 && (word.starts_with(candidate) || candidate.starts_with(word));
    const size_t distance = stem ? 1 : editDistance(word, candidate);
    if (distance < best && distance < candidate.size()) {
      best = distance;
      nearest = candidate;
    }
  }
  return nearest.empty() ? "" : concat({" Did you mean ", quote(nearest), "?"});
}

}  // namespace squall::core
