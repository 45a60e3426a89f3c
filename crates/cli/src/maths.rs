//! The functions that progress bars, sizes and plots would take from the system's maths library.
//!
//! With these in the program, that library is not loaded at all, which saves a twentieth of a short run.

#![allow(unsafe_code, reason = "a function of the C library is replaced by taking its name")]

macro_rules! in_place_of_the_systems {
    ($($name:ident($($argument:ident),+)),+) => {$(
        // SAFETY: it has the signature and the meaning of the C function, and does not call it.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            libm::$name($($argument),+)
        }

        // The calls to it appear only after unused functions have been dropped.
        const _: () = {
            #[used]
            static KEPT: extern "C" fn($($argument: f64),+) -> f64 = $name;
        };
    )+};
}

in_place_of_the_systems!(hypot(x, y), log(x), log10(x), pow(x, y));
