//! A child in a job object, which counts the time of its descendants too, and ends them all when it is closed.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};

use crate::run::setup::Usage;

/// Turns off the dialogs for a crash and for a missing library, which would hold a child until its time is up. Children
/// inherit the setting. Their stack is set when they are linked.
#[allow(unsafe_code, reason = "the standard library has no call for this")]
pub fn prepare_for_children(_stack: u64) {
    // SAFETY: The call takes no pointer, and only sets flags of this process.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Windows has no limit on the size of a file, so only polling stops a program that writes too much.
pub fn limit_file_size(_command: &mut Command, _bytes: u64) {}

pub fn hit_file_size_limit(_status: ExitStatus) -> bool {
    false
}

pub struct GroupHandle {
    pub child: Child,
    /// The job is `None` only before the child has joined it, and while it is being closed.
    job: Option<Job>,
}

impl GroupHandle {
    pub fn spawn(command: &mut Command) -> io::Result<GroupHandle> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut group = GroupHandle { child: command.spawn()?, job: None };
        // A child that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(group.handle())
            && group.child.try_wait()?.is_none()
        {
            return Err(error.into());
        }
        group.job = Some(job);
        Ok(group)
    }

    pub fn finished(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.child.try_wait()?.map(|status| (status, self.usage().unwrap_or_default())))
    }

    pub fn usage(&self) -> Option<Usage> {
        let account = self.job.as_ref()?.query_basic_and_io_accounting_info().ok()?;
        let counters = win32job::utils::get_process_memory_info(self.handle());
        let memory = counters.map_or(0, |counters| counters.peak_working_set_size as u64);
        Some(Usage { time: account.total_user_time + account.total_kernel_time, memory })
    }

    /// The bytes that all the processes have written to files and pipes.
    pub fn bytes_written(&self) -> u64 {
        let account = self.job.as_ref().and_then(|job| job.query_basic_and_io_accounting_info().ok());
        account.map_or(0, |account| account.write_transfer_count)
    }

    fn handle(&self) -> isize {
        self.child.as_raw_handle() as isize
    }
}

impl Drop for GroupHandle {
    fn drop(&mut self) {
        self.job = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
