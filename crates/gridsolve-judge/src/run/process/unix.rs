//! A child in a process group of its own. Linux tells what it uses while it runs, and other systems only when it ends.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use crate::run::setup::Usage;

/// A peak of memory may be off by so much, since the kernel counts pages for each CPU and adds them up late.
const PEAK_UNCERTAINTY: u64 = 1 << 20;

/// Lets the main thread of every later child grow its stack to `stack` bytes, or as far as the system allows.
pub fn prepare_for_children(stack: u64) {
    let mut limit = process::getrlimit(Resource::Stack);
    let wanted = stack.min(limit.maximum.unwrap_or(u64::MAX));
    limit.current = limit.current.map(|current| current.max(wanted));
    let _ = process::setrlimit(Resource::Stack, limit);
}

/// Has the kernel keep every file that the command writes within `bytes`.
#[allow(unsafe_code, reason = "the limit must bind the child from its start, and must not bind this process")]
pub fn limit_file_size(command: &mut Command, bytes: u64) {
    let bytes = bytes.min(process::getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX));
    let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
    // SAFETY: Between the fork and the exec, the closure makes one system call. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(move || Ok(process::setrlimit(Resource::Fsize, limit)?)) };
}

pub fn hit_file_size_limit(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::XFSZ.as_raw())
}

pub struct GroupHandle {
    /// The group's leader.
    pub child: Child,
    is_reaped: bool,
}

impl GroupHandle {
    pub fn spawn(command: &mut Command) -> io::Result<GroupHandle> {
        Ok(GroupHandle { child: command.process_group(0).spawn()?, is_reaped: false })
    }

    /// The leader's status and final usage, once it has ended. The rest of the group is then ended too.
    pub fn finished(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if process::waitid(WaitId::Pid(Pid::from_child(&self.child)), without_reaping)?.is_none() {
            return Ok(None);
        }
        let wait4::ResUse { status, rusage } = self.end()?;
        // On Linux a child's peak starts from its parent's. One that is no higher says nothing, and the samples stand.
        let is_its_own = peak_memory(std::process::id()).is_none_or(|ours| rusage.maxrss > ours + PEAK_UNCERTAINTY);
        let memory = if is_its_own { rusage.maxrss } else { 0 };
        Ok(Some((status, Usage { time: rusage.utime + rusage.stime, memory })))
    }

    /// The time of all the processes together, and the peak of the largest, as the final account has them.
    pub fn usage(&self) -> Option<Usage> {
        let processes = with_descendants(self.child.id());
        let time = processes.iter().filter_map(|&id| cpu_time(id)).reduce(|sum, time| sum + time)?;
        let memory = processes.into_iter().filter_map(peak_memory).max().unwrap_or(0);
        Some(Usage { time, memory })
    }

    /// The bytes that all the processes have written to files and pipes; 0 where the system does not tell.
    pub fn bytes_written(&self) -> u64 {
        with_descendants(self.child.id()).into_iter().filter_map(|id| proc_number(id, "io", "\nwchar:")).sum()
    }

    /// The group is killed before its leader is reaped, while no other process can have its number.
    fn end(&mut self) -> io::Result<wait4::ResUse> {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        self.is_reaped = true;
        self.child.wait4()
    }
}

impl Drop for GroupHandle {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.end();
        }
    }
}

/// The text of `/proc/ID/NAME`. It may hold the process's name, which need not be UTF-8.
fn proc_file(id: u32, name: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{id}/{name}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The number that follows `label` in `/proc/ID/NAME`.
fn proc_number(id: u32, name: &str, label: &str) -> Option<u64> {
    proc_file(id, name)?.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

fn with_descendants(id: u32) -> Vec<u32> {
    let children = proc_file(id, &format!("task/{id}/children")).unwrap_or_default();
    let descendants = children.split_whitespace().filter_map(|child| child.parse().ok()).flat_map(with_descendants);
    [id].into_iter().chain(descendants).collect()
}

fn peak_memory(id: u32) -> Option<u64> {
    proc_number(id, "status", "\nVmHWM:").map(|kibibytes| kibibytes << 10)
}

fn cpu_time(id: u32) -> Option<Duration> {
    let stat = proc_file(id, "stat")?;
    // Field 2 is the name, in brackets. Fields 14 to 17 are the user and system time of the process, and those of the
    // children that it has waited for.
    let (_, from_field_3) = stat.rsplit_once(')')?;
    let times = from_field_3.split_whitespace().skip(14 - 3).take(4);
    let ticks: u64 = times.filter_map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()))
}
