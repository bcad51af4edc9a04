"""A program and all that it starts, on Windows: a Job Object holds them."""

import ctypes
import os
import subprocess
import sys
import time
from ctypes import wintypes
from typing import Any

assert sys.platform == "win32"

CREATE_SUSPENDED = 0x4
BASIC_ACCOUNTING, EXTENDED_LIMITS = 1, 9
DIE_ON_UNHANDLED_EXCEPTION, KILL_ON_JOB_CLOSE = 0x400, 0x2000  # the first spares a crash dialog
MOST_WAITS = 200

kernel32, ntdll = ctypes.WinDLL("kernel32", use_last_error=True), ctypes.WinDLL("ntdll")
kernel32.CreateJobObjectW.restype = wintypes.HANDLE

output_channel = os.pipe


class Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class Accounts(ctypes.Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION."""

    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        ("page_faults", wintypes.DWORD),
        ("started", wintypes.DWORD),
        ("active", wintypes.DWORD),
        ("ended", wintypes.DWORD),
    )


class ProcessTree:
    def __init__(self, words: list[str], **options: Any) -> None:
        kernel32.SetDllDirectoryW(None)  # the executable's own libraries would be inherited
        try:  # suspended, so that it can start nothing before it is in the job
            flags = CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
            self.root = subprocess.Popen(words, creationflags=flags, **options)
        finally:
            kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        process = wintypes.HANDLE(int(self.root._handle))  # type: ignore[attr-defined]
        self._job = wintypes.HANDLE(kernel32.CreateJobObjectW(None, None))
        limits = Limits(flags=DIE_ON_UNHANDLED_EXCEPTION | KILL_ON_JOB_CLOSE)
        if not (
            kernel32.SetInformationJobObject(
                self._job, EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            and kernel32.AssignProcessToJobObject(self._job, process)
        ):
            error = ctypes.WinError(ctypes.get_last_error())
            self.root.kill()
            self.end()
            raise error
        ntdll.NtResumeProcess(process)

    def end(self) -> None:
        kernel32.TerminateJobObject(self._job, 1)
        for _ in range(MOST_WAITS):  # until they have gone, their folder cannot be removed
            accounts = Accounts()
            kernel32.QueryInformationJobObject(
                self._job, BASIC_ACCOUNTING, ctypes.byref(accounts), ctypes.sizeof(accounts), None
            )
            if not accounts.active:
                break
            time.sleep(0.01)
        kernel32.CloseHandle(self._job)
        self.root.wait()
