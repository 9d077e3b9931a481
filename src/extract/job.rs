//! One extractor's work on one file, and what it may cost.

use super::Emitter;
use crate::effort::{Cost, Meter, Reserve};
use crate::limits::Limit;
use crate::pack::format::Extractor;

pub struct Job<'p> {
    /// The extractor's place in its wave.
    pub pick: usize,
    pub extractor: &'p Extractor,
    /// What the file's size earns. The rest comes out of the extractor's reserve.
    share: Cost,
    meter: Meter,
}

/// How a job ended, where that is worth knowing.
#[derive(Clone, Copy)]
pub struct Ending {
    pub pick: usize,
    /// It needed the reserve, so its facts stand only if that holds out for all the files.
    pub is_costly: bool,
    pub is_stopped: bool,
    pub reached: Option<Limit>,
}

impl<'p> Job<'p> {
    pub fn new(pick: usize, extractor: &'p Extractor, bytes: usize, has_reserve: bool) -> Job<'p> {
        let share = Cost::PER_FILE + Cost::PER_BYTE * bytes;
        Job { pick, extractor, share, meter: Meter::new(if has_reserve { share + Cost::SPARE } else { share }) }
    }

    pub fn run<'a>(&mut self, emitter: &mut Emitter<'a, 'p>, work: impl FnOnce(&mut Emitter<'a, 'p>)) {
        if !self.meter.is_exhausted() {
            emitter.pick = self.pick;
            self.meter.run(|| work(emitter));
        }
    }

    pub fn finish(mut self, reserves: &[Reserve]) -> Option<Ending> {
        let used = self.meter.used();
        let drawn = used.beyond(self.share);
        if !drawn.is_nothing() {
            reserves[self.pick].draw(drawn);
        }
        let ending = Ending {
            pick: self.pick,
            is_costly: used.steps >= self.share.steps || used.kept >= self.share.kept,
            is_stopped: self.meter.is_exhausted(),
            reached: self.meter.take_reached(),
        };
        (ending.is_costly || ending.reached.is_some()).then_some(ending)
    }
}
