#include "app/reply.hpp"

#include <emscripten.h>

#include <cmath>
#include <cstdint>

namespace squall::app::reply {
namespace {

enum Kind : std::uint8_t { kNumber, kBoolean, kText, kArray, kObject };

// clang-format off
EM_JS(void, addToReply, (const char* key, size_t keySize, int kind, double number, const char* text, size_t textSize), {
  const value = [number, number != 0, UTF8ToString(text, textSize), [], {}][kind];
  const open = Module['collections'] ||= [];
  const parent = open.at(-1);
  if (parent) parent[Array.isArray(parent) ? parent.length : UTF8ToString(key, keySize)] = value;
  else Module['reply'] = value;
  if (typeof value == 'object') open.push(value);
});

EM_JS(void, closeCollection, (), { Module['collections'].pop(); });
// clang-format on

void add(std::string_view key, Kind kind, double number = 0, std::string_view text = {}) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): each size follows its pointer.
  addToReply(key.data(), key.size(), kind, number, text.data(), text.size());
}

}  // namespace

void number(std::string_view key, double value) { add(key, kNumber, value); }

void number(std::string_view key, double value, int decimals) {
  const double scale = std::pow(10.0, decimals);
  number(key, std::round(value * scale) / scale + 0.0);  // Adding zero turns -0 into 0.
}

void numbers(std::string_view key, std::span<const float> values, int decimals) {
  const Array all{key};
  for (const float value : values) number({}, value, decimals);
}

void boolean(std::string_view key, bool value) { add(key, kBoolean, value ? 1 : 0); }

void text(std::string_view key, std::string_view value) { add(key, kText, 0, value); }

Collection::Collection(std::string_view key, bool isArray) { add(key, isArray ? kArray : kObject); }

Collection::~Collection() { closeCollection(); }

}  // namespace squall::app::reply
