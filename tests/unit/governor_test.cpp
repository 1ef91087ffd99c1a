#include "core/governor.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "core/random.hpp"

namespace squall::core {
namespace {

using Setting = Governor::Setting;
using Curve = std::function<double(double time)>;

Curve constant(double value) {
  return [value](double /*time*/) { return value; };
}

// `inside` between two times, and otherwise `outside`.
Curve spell(double from, double to, double inside, double outside) {
  return [=](double time) { return time >= from && time < to ? inside : outside; };
}

// The GPU and the processor work side by side, and a frame shows at the refresh after the slower of them is done.
struct Device {
  Curve gpuMs;  // For a medium frame at full resolution.
  Curve cpuMs = constant(3);
  Curve refresh = constant(60);
  float pixelRatio = 2;
};

struct Record {
  struct Frame {
    double time, interval;
    Setting setting;
  };
  std::vector<Frame> frames;

  [[nodiscard]] const Frame& at(double time) const { return *std::ranges::lower_bound(frames, time, {}, &Frame::time); }

  [[nodiscard]] int changes(double from, double to) const {
    int count = 0;
    for (size_t i = 1; i < frames.size(); ++i) {
      count += frames[i].time >= from && frames[i].time < to && frames[i].setting != frames[i - 1].setting ? 1 : 0;
    }
    return count;
  }

  // The share of the time, from `from` on, that frames pass a test.
  [[nodiscard]] double share(double from, const std::function<bool(const Frame&)>& test) const {
    double passed = 0;
    for (const Frame& frame : frames) passed += frame.time >= from && test(frame) ? frame.interval : 0;
    return passed / (frames.back().time - from);
  }
};

Record simulate(const Device& device, double seconds, Governor& governor) {
  Record record;
  Random random{1};
  for (double time = 0; time < seconds;) {
    const Setting setting = governor.setting(device.pixelRatio);
    const double tier = std::array{0.4, 1.0, 2.2}[std::to_underlying(setting.quality)];
    const double work = std::max(device.gpuMs(time) * tier * setting.scale * setting.scale, device.cpuMs(time));
    const double refresh = device.refresh(time);
    const double interval = std::ceil(work / 1000 * random.uniform(0.97, 1.03) * refresh) / refresh;
    record.frames.push_back({time, interval, setting});
    time += interval;
    governor.observe(time, interval + random.uniform(-2e-4, 2e-4), device.pixelRatio);
  }
  return record;
}

Record simulate(const Device& device, double seconds) {
  Governor governor;
  return simulate(device, seconds, governor);
}

constexpr Setting kBest{Quality::High, 1};
bool isBest(const Record::Frame& frame) { return frame.setting == kBest; }

TEST(Governor, ALaptopReachesHighWithinASecondAndStaysAtAnyRefreshRate) {
  for (const double refresh : {48, 50, 60, 90, 120, 144}) {
    const Record record = simulate({.gpuMs = constant(4.5), .refresh = constant(refresh)}, 600);
    EXPECT_EQ(record.at(1).setting, kBest) << refresh;
    EXPECT_EQ(record.changes(1, 600), 0) << refresh;
  }
}

TEST(Governor, AGpuBoundPhoneGivesUpPixelsBeforeTheTierOrTheFrameRate) {
  const Record record = simulate({.gpuMs = constant(45), .pixelRatio = 3}, 120);
  const auto smoothMedium = [](const Record::Frame& frame) {
    return frame.interval < 0.017 && frame.setting.quality == Quality::Medium;
  };
  EXPECT_GT(record.share(3, smoothMedium), 0.97);
}

TEST(Governor, AStepThatDoesNotHelpIsUndone) {
  for (const Device& device :
       {Device{.gpuMs = constant(3), .cpuMs = constant(28)}, Device{.gpuMs = constant(3), .cpuMs = constant(60)},
        Device{.gpuMs = constant(4), .refresh = constant(30)},
        Device{.gpuMs = constant(4), .refresh = constant(30), .pixelRatio = 1}}) {
    Governor governor;
    EXPECT_GT(simulate(device, 300, governor).share(4, isBest), 0.99);
    EXPECT_EQ(governor.limit(), Governor::Limit::DisplayOrProcessor);
  }
}

TEST(Governor, AHitchChangesNothing) {
  const Record record =
      simulate({.gpuMs = constant(3), .cpuMs = [](double time) { return std::fmod(time, 2) < 0.017 ? 400 : 3; }}, 60);
  EXPECT_EQ(record.changes(2, 60), 0);
  EXPECT_EQ(record.at(59).setting, kBest);
}

TEST(Governor, ClimbsBackAfterAStallOfTheProcessorOrTheGpu) {
  for (const double length : {0.6, 1.0, 3.0, 20.0}) {
    for (const Device& device : {Device{.gpuMs = constant(3), .cpuMs = spell(30, 30 + length, 90, 3)},
                                 Device{.gpuMs = spell(30, 30 + length, 60, 3)}}) {
      EXPECT_EQ(simulate(device, 200).share(30 + length + (length < 10 ? 30 : 90), isBest) > 0.99, true) << length;
    }
  }
}

TEST(Governor, FollowsADisplayThatChangesItsRate) {
  // High is too dear for 60 Hz here, and free at 30.
  const Record record = simulate({.gpuMs = constant(12), .refresh = spell(20, 100, 30, 60)}, 400);
  EXPECT_EQ(record.at(19).setting, (Setting{Quality::Medium, 1}));
  EXPECT_EQ(record.at(90).setting.scale, 1);
  EXPECT_GT(record.share(160, [](const Record::Frame& frame) { return frame.interval < 0.017; }), 0.98);
}

TEST(Governor, NeverPumpsAndKeepsATolerableRateOnAnyDevice) {
  for (const float pixelRatio : {1.0F, 1.25F, 2.0F, 3.0F}) {
    for (const double refresh : {30, 48, 60, 120, 144}) {
      for (int step = 0; step < 15; ++step) {  // Up to 130 ms.
        const double ms = 2 * std::pow(1.35, step);
        const Record record =
            simulate({.gpuMs = constant(ms), .refresh = constant(refresh), .pixelRatio = pixelRatio}, 600);
        SCOPED_TRACE(testing::Message{} << ms << " ms, " << refresh << " Hz, ratio " << pixelRatio);
        EXPECT_LE(record.changes(60, 600), 8);
        EXPECT_GT(record.share(5, [](const Record::Frame& frame) { return frame.interval < 1 / 23.9; }), 0.98);
      }
    }
  }
}

TEST(Governor, CountsAFrameOnceHoweverManyFiguresReportIt) {
  Governor alone;
  Governor shared;
  for (int frame = 1; frame < 400; ++frame) {
    const double interval = frame < 200 ? 0.05 : 1 / 60.0;
    alone.observe(frame, interval, 2);
    for (int figure = 0; figure < 4; ++figure) shared.observe(frame, interval, 2);
    ASSERT_EQ(shared.setting(2), alone.setting(2)) << frame;
  }
}

}  // namespace
}  // namespace squall::core
